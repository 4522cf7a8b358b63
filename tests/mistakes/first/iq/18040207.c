#include<stdio.h>
#include<string.h>
char a[700010];
int gong[100010],fang[100010];
int main()
{
    int n=0,i,l,x=0,y=0,g,f,w=0;
    scanf("%s",a);
    l=strlen(a);
    for(i=0;i<l;i++)
    {
        if(a[i]=='Q')
            n++;
        if(a[i]=='K')
        {
            n++;
            gong[n]=a[i+1];
        }
        if(a[i]=='N')
        {
            n++;
            fang[n]=a[i+2]-'0';
        }
    }
    for(i=1;i<=n&&w==0;i++)
    {
        g=0;f=0;
        if(i==2) f=1;
        else if(i==3&&gong[2]==0&&fang[2]==0) f=2;
        else if(x>=3) g=3;
        else if(y>=2) f=2;
        if(g) {printf("ATTACK3");x=x-3;}
        else if(f) {printf("DEFEND%d",f);x=x-1;}
        else {printf("IQ");x=x+1;}
        if(gong[i]) y=y-gong[i];
        else if(fang[i]) y=y-(fang[i]+1)/2;
        else y=y+1;
        if(g>gong[i]&&g>fang[i]) w=1;
        if(gong[i]>g&&gong[i]>f) w=2;
    }
    printf("\n");
    if(w==1) printf("MING");
    else if(w==2) printf("HONG");
    else printf("UNDECIDED");
    return 0;
}
