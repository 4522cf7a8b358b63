#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;i++)
#define ATK(w,hp) (w*(hp+10)/1000)
using namespace std;
struct node{int x,a,b,hp,d;}X,Z;
int n;
void solve(){
    rep(i,1,2){
        char op; node t;
        scanf(" %c %d %d %d %d",&op,&t.x,&t.a,&t.b,&t.hp);
        t.d=1;
        if(op=='X') X=t; else Z=t;
    }
    rep(i,1,n){
        if(X.hp>0&&Z.hp>0&&X.x==Z.x){
            int d1=ATK(5*X.a+5*X.b,X.hp);
            int d2=ATK(2*Z.a+8*Z.b,Z.hp);
            X.hp-=d2; Z.hp-=d1;
        }
        if(X.hp>0){
            if(X.x+X.d>19||X.x+X.d<1) X.d*=-1;
            X.x+=X.d;
        }
        if(Z.hp>0){
            if(Z.x+2*Z.d>19||Z.x+2*Z.d<1) Z.d*=-1;
            Z.x+=2*Z.d;
        }
    }
    printf("X %d %d\nZ %d %d\n",X.x,X.hp,Z.x,Z.hp);
}
int main(){
    while(scanf("%d",&n)==1) solve();
    return 0;
}
