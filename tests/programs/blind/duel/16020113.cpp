#include <bits/stdc++.h>
#define ll long long
#define rep(i,a,b) for(int i=a;i<=b;i++)
using namespace std;
struct node{
    ll p,a,b,hp,v;
};
map<char,node> mp;
void mv(node &o){
    if(o.hp<=0) return;
    o.p+=o.v;
    if(o.p>19) o.p=38-o.p,o.v=-o.v;
    if(o.p<1) o.p=2-o.p,o.v=-o.v;
}
int main(){
    ios::sync_with_stdio(false);
    //freopen("in.txt","r",stdin);
    int n;cin>>n;
    rep(i,1,2){
        char c;node t;
        cin>>c>>t.p>>t.a>>t.b>>t.hp;
        t.v=c=='X'?1:2;
        mp[c]=t;
    }
    node A=mp['X'],B=mp['Z'];
    rep(i,1,n){
        if(A.p==B.p){
            ll u=(A.a*5+A.b*5)*(A.hp+10)/1000,w=(B.a*2+B.b*8)*(B.hp+10)/1000;
            A.hp-=w;B.hp-=u;
        }
        if(A.hp<=0||B.hp<=0) break;//分出胜负
        mv(A);mv(B);
    }
    cout<<"X "<<A.p<<" "<<A.hp<<"\nZ "<<B.p<<" "<<B.hp<<"\n";
    return 0;
}
