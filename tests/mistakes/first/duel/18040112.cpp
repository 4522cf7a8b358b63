#include <cstdio>
#include <iostream>
#include <map>
using namespace std;
struct node{
    int w,nl,wy,hp,d;
};
map<char,node> mp;
int calc(char c){
    node t=mp[c];
    if(c=='X') return (t.nl*5+t.wy*5)*(t.hp+10)/1000;
    return (t.nl*2+t.wy*8)*(t.hp+10)/1000;
}
void mv(char c){
    node &t=mp[c];
    t.w+=t.d;
    if(t.w>19) t.w=38-t.w,t.d=-t.d;
    else if(t.w<1) t.w=2-t.w,t.d=-t.d;
}
int main(){
    freopen("in.txt","r",stdin);
    freopen("18040112.txt","w",stdout);
    int n;
    while(cin>>n){
        for(int i=0;i<2;++i){
            char c;node t;
            cin>>c>>t.w>>t.nl>>t.wy>>t.hp;
            t.d=c=='X'?1:2;
            mp[c]=t;
        }
        for(int i=0;i<n;++i){
            if(mp['X'].w==mp['Z'].w&&mp['X'].hp>0&&mp['Z'].hp>0){
                int a=calc('X'),b=calc('Z');
                mp['X'].hp-=a,mp['Z'].hp-=b;
            }
            mv('X');mv('Z');
        }
        printf("X %d %d\n",mp['X'].w,mp['X'].hp);
        printf("Z %d %d\n",mp['Z'].w,mp['Z'].hp);
    }
    return 0;
}
