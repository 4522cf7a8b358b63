#include <bits/stdc++.h>
using namespace std;
const int MAXN=1e5+10;
char str[MAXN];
int op[MAXN],lv[MAXN],tot;
int main()
{
    scanf("%s",str);
    int len=strlen(str);
    for(int i=0;i<len;i++)
    {
        if(str[i]=='I') op[++tot]=0;
        else if(str[i]=='A'||str[i]=='D')
        {
            op[++tot]=str[i]=='A'?1:2;
            int j=i;
            while(!isdigit(str[j])) j++;
            lv[tot]=str[j]-'0';
        }
    }
    int x=0,y=0;
    for(int i=1;i<=tot;i++)
    {
        int g=0,f=0;//小明的攻击等级和防御等级
        if(i==2) f=1;
        else if(i==3&&op[2]==0) f=2;
        else if(x>=3) g=3;
        else if(y>=2) f=2;
        if(g) printf("ATTACK3"),x-=3;
        else if(f) printf("DEFEND%d",f),x--;
        else printf("IQ"),x++;
        if(op[i]==0) y++;
        else if(op[i]==1) y-=lv[i];
        else y-=max(1,lv[i]-1);
        if(g>lv[i]) return puts("\nMING"),0;
        if(op[i]==1&&lv[i]>g+f) return puts("\nHONG"),0;
    }
    return 0;
}
