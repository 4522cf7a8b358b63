#include<cstdio>
#include<cstring>
struct man{int loc,in,wu,life,to;};
man xu,zhu;
void one(man *m)
{
    if(m->loc>=19) m->to=-1;
    if(m->loc<=1) m->to=1;
    m->loc+=m->to;
}
int main()
{
    int n,cnt=0;
    char buf[20];
    scanf("%d",&n);
    for(int i=0;i<2;i++)
    {
        scanf("%s",buf);
        man *m=strcmp(buf,"X")==0?&xu:&zhu;
        scanf("%d%d%d%d",&m->loc,&m->in,&m->wu,&m->life);
        m->to=1;
    }
    while(cnt<n)
    {
        if(xu.loc==zhu.loc&&xu.life>0&&zhu.life>0)
        {
            int p=(xu.in*5+xu.wu*5)*(xu.life+10)/1000;
            int q=(zhu.in*2+zhu.wu*8)*(zhu.life+10)/1000;
            xu.life-=q;
            zhu.life-=p;
        }
        if(xu.life>0) one(&xu);
        if(zhu.life<=0) continue;//死了就不走了
        one(&zhu);
        one(&zhu);
        cnt++;
    }
    printf("X %d %d\n",xu.loc,xu.life);
    printf("Z %d %d\n",zhu.loc,zhu.life);
    return 0;
}
