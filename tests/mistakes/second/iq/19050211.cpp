#include<cstdio>
#include<cstring>
using namespace std;
char s[700005];
int t[100005],d[100005],tot;
int main(){
    scanf("%s",s+1);
    int l=strlen(s+1);
    for(int i=1;i<=l;i++){
        tot++;
        if(s[i]=='I') t[tot]=1,i++;
        else if(s[i]=='A') t[tot]=2,i+=6,d[tot]=s[i]-'0';
        else t[tot]=3,i+=6,d[tot]=s[i]-'0';
    }
    int x=0,y=0,op=0,k=0,ok=0;
    for(int i=1;i<=tot;i++){
        if(i==1) op=1,k=0;
        else if(i==2) op=3,k=1;
        else if(i==3){
            if(t[2]==1) op=3,k=2;
        }
        else if(x>=3) op=2,k=3;
        else if(y>=2) op=3,k=2;
        else op=1,k=0;
        if(op==1) printf("IQ"),x++;
        else if(op==2) printf("ATTACK%d",k),x-=k;
        else printf("DEFEND%d",k),x--;
        if(t[i]==1) y++;
        else if(t[i]==2) y-=d[i];
        else{
            y--;
            if(d[i]==3);
                y--;
        }
        if(op==2&&k>d[i]){ok=1;break;}
        if(t[i]==2&&d[i]>k){ok=2;break;}
    }
    puts("");
    if(!ok) puts("UNDECIDED");
    else puts(ok==1?"MING":"HONG");
    return 0;
}
