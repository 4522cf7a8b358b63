#include<stdio.h>
#include<conio.h>
void main()
{
int a[2][4],d[2]={1,2},n,i,j,k,p,q;
char c;
scanf("%d",&n);
for(i=0;i<2;i++)
{scanf(" %c",&c);
k=(c=='Z');
for(j=0;j<4;j++)
scanf("%d",&a[k][j]);}
for(i=0;i<=n;i++)
{
if(a[0][0]==a[1][0]&&a[0][3]>0&&a[1][3]>0)
{p=(5*a[0][1]+5*a[0][2])*(a[0][3]+10)/1000;
q=(2*a[1][1]+8*a[1][2])*(a[1][3]+10)/1000;
a[0][3]-=q;a[1][3]-=p;}
for(k=0;k<2;k++)
if(a[k][3]>0)
{a[k][0]+=d[k];
if(a[k][0]>19){a[k][0]=38-a[k][0];d[k]=-d[k];}
if(a[k][0]<1){a[k][0]=2-a[k][0];d[k]=-d[k];}}
}
printf("X %d %d\n",a[0][0],a[0][3]);
printf("Z %d %d\n",a[1][0],a[1][3]);
getch();
}
