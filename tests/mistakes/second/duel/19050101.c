#include <stdio.h>
int main()
{
    FILE *fp,*fq;
    int n,i;
    char c;
    int a,b,d,e;
    int xp,xn,xw,xs,zp,zn,zw,zs;
    int xf,zf,g1,g2;
    fp=fopen("in.txt","r");
    fq=fopen("19050101.txt","w");
    while(fscanf(fp,"%d",&n)!=EOF)
    {
        for(i=0;i<2;i++)
        {
            fscanf(fp," %c%d%d%d%d",&c,&a,&b,&d,&e);
            if(c=='X')
            {
                xp=a;xn=b;xw=d;xs=e;
            }
            else
            {
                zp=a;zn=b;zw=d;zs=e;
            }
        }
        xf=1;zf=1;   //1向右 -1向左
        for(i=0;i<n;i++)
        {
            if(xp==zp&&xs>0&&zs>0)
            {
                g1=(5*xn+5*xw)*(xs+10)/1000;
                g2=(2*zn+8*zw)*(zs+10)/1000;
                xs=xs-g2;
                zs=zs-g1;
            }
            //小许飞刀
            if(xs>0)
            {
                xp=xp+xf;
                if(xp>19)
                {
                    xp=38-xp;
                    xf=-1;
                }
                if(xp<1)
                {
                    xp=2-xp;
                    xf=1;
                }
            }
            //朱留香
            if(zs>0)
            {
                zp=zp+2*zf;
                if(zp>19)
                {
                    zp=38-zp;
                    zf=-1;
                }
                if(zp<1)
                {
                    zp=2-zp;
                    xf=1;
                }
            }
        }
        fprintf(fq,"X %d %d\n",xp,xs);
        fprintf(fq,"Z %d %d\n",zp,zs);
    }
    fclose(fp);
    fclose(fq);
    return 0;
}
