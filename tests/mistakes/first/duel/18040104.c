#include <stdio.h>
struct ren
{
    char ming[5];
    int wei,nei,wu,xue,fang;
}a,b,t;
void zou(struct ren *p,int bu)
{
    p->wei+=p->fang*bu;
    if(p->wei>19)
    {
        p->wei=19-(p->wei-19);
        p->fang=-1;
    }
    else if(p->wei<1)
    {
        p->wei=1+(1-p->wei);
        p->fang=1;
    }
}
int main()
{
    int n,i,g1,g2;
    while(scanf("%d",&n)==1)
    {
        scanf("%s %d %d %d %d",a.ming,&a.wei,&a.nei,&a.wu,&a.xue);
        scanf("%s %d %d %d %d",b.ming,&b.wei,&b.nei,&b.wu,&b.xue);
        a.fang=1;b.fang=1;//一开始都向右
        for(i=1;i<=n;i++)
        {
            if(a.wei==b.wei)//相遇
            {
                g1=(a.nei+a.wu)*(a.xue+10)/200;
                g2=(b.nei*2+b.wu*8)*(b.xue+10)/1000;
                a.xue-=g2;
                b.xue-=g1;
            }
            if(a.xue>0) zou(&a,1);
            if(b.xue>0) zou(&b,2);
        }
        printf("X %d %d\n",a.wei,a.xue);
        printf("Z %d %d\n",b.wei,b.xue);
    }
    return 0;
}
