#include<stdio.h>
#define L 19
int gongji(int k1,int k2,int nei,int wu,int ming)
{
	return (k1*nei+k2*wu)*(ming+10)/1000;
}
void go(int *p,int *d)
{
	if(*p==L) *d=-1;
	if(*p=1) *d=1;
	*p=*p+*d;
}
int main()
{
	FILE *fp=fopen("in.txt","r");
	FILE *fq=fopen("18040116.txt","w");
	int n,i,a[2][4],dx,dz,s,t,k;
	char c[10];
	if(fp==NULL)
	{
		printf("can not open file\n");
		return 0;
	}
	while(fscanf(fp,"%d",&n)>0)
	{
		for(i=0;i<2;i++)
		{
			fscanf(fp,"%s",c);
			k=c[0]=='X'?0:1;
			fscanf(fp,"%d%d%d%d",&a[k][0],&a[k][1],&a[k][2],&a[k][3]);
		}
		dx=dz=1;
		for(i=0;i<=n;i++)
		{
			if(a[0][0]==a[1][0]&&a[0][3]>0&&a[1][3]>0)
			{
				s=gongji(5,5,a[0][1],a[0][2],a[0][3]);
				t=gongji(8,2,a[1][1],a[1][2],a[1][3]);
				a[0][3]-=t;
				a[1][3]-=s;
			}
			if(a[0][3]>0) go(&a[0][0],&dx);
			if(a[1][3]>0) {go(&a[1][0],&dz);go(&a[1][0],&dz);}
		}
		fprintf(fq,"X %d %d\n",a[0][0],a[0][3]);
		fprintf(fq,"Z %d %d\n",a[1][0],a[1][3]);
	}
	fclose(fp);fclose(fq);
	return 0;
}
