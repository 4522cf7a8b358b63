#include <stdio.h>
#include <stdlib.h>
void zou(int *p,int *v)
{
    *p=*p+*v;
    if(*p>19)
    {
        *p=19;
        *v=-*v;
    }
    if(*p<1)
    {
        *p=1;
        *v=-*v;
    }
}
int main()
{
    FILE *fp,*fq;
    int n,i,p1,n1,w1,s1,p2,n2,w2,s2,v1=1,v2=2,g1,g2;
    char m[5];
    if((fp=fopen("in.txt","r"))==NULL)
    {
        printf("无法打开文件\n");
        exit(0);
    }
    fscanf(fp,"%d",&n);
    for(i=1;i<=2;i++)
    {
        fscanf(fp,"%s",m);
        if(m[0]=='X') fscanf(fp,"%d%d%d%d",&p1,&n1,&w1,&s1);
        else fscanf(fp,"%d%d%d%d",&p2,&n2,&w2,&s2);
    }
    fclose(fp);
    for(i=1;i<=n;i++)
    {
        if(p1==p2&&s1>0&&s2>0)
        {
            g1=(n1+w1)*(s1+10)/200;
            g2=(n2+4*w2)*(s2+10)/500;
            s1=s1-g2;
            s2=s2-g1;
        }
        if(s1>0) zou(&p1,&v1);
        if(s2>0) zou(&p2,&v2);
    }
    fq=fopen("16020138.txt","w");
    fprintf(fq,"X %d %d\nZ %d %d\n",p1,s1,p2,s2);
    fclose(fq);
    system("pause");
    return 0;
}
