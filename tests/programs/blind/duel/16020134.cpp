#include<bits/stdc++.h>
using namespace std;
struct H{
    int k,nl,wy,hp;
    int at(){return k<19?k+1:37-k;}
}h[2];
int main()
{
    freopen("in.txt","r",stdin);
    freopen("16020134.txt","w",stdout);
    int n;cin>>n;
    for(int i:{0,1}){
        char c;H t;
        cin>>c>>t.k>>t.nl>>t.wy>>t.hp;
        t.k--;
        h[c=='Z']=t;
    }
    while(n--){
        if(h[0].at()==h[1].at()&&min(h[0].hp,h[1].hp)>0){
            //不能用小数算，会有误差
            int a=(h[0].nl+h[0].wy)*(h[0].hp+10)/200;
            int b=(h[1].nl+h[1].wy*4)*(h[1].hp+10)/500;
            h[0].hp-=b;h[1].hp-=a;
        }
        for(int i:{0,1}) if(h[i].hp>0) h[i].k=(h[i].k+i+1)%36;
    }
    for(int i:{0,1}) cout<<"XZ"[i]<<' '<<h[i].at()<<' '<<h[i].hp<<endl;
    return 0;
}
