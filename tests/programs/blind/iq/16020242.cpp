#include<bits/stdc++.h>
using namespace std;
int ty[1010],lv[1010],cnt;
string s,ans;
void init(){
    size_t p=0;
    while(p<s.size()){
        if(s.substr(p,2)=="IQ"){
            ty[++cnt]=1;p+=2;
        }else if(s.substr(p,6)=="ATTACK"){
            ty[++cnt]=2;lv[cnt]=s[p+6]-48;p+=7;
        }else if(s.substr(p,7)=="DEFENCE"){
            ty[++cnt]=3;lv[cnt]=s[p+6]-48;p+=7;
        }
    }
}
string solve(){
    int a=0,b=0;
    for(int i=1;i<=cnt;i++){
        int l;
        if(i==2) ans+="DEFEND1",l=1,a--;
        else if(i==3&&ty[2]==1) ans+="DEFEND2",l=2,a--;
        else if(a>=3) ans+="ATTACK3",l=3,a-=3;
        else if(b>=2) ans+="DEFEND2",l=2,a--;
        else ans+="IQ",l=0,a++;
        if(l==3&&lv[i]<3) return "MING";
        if(ty[i]==2&&lv[i]>l) return "HONG";
        b+=ty[i]==1?1:ty[i]==2?-lv[i]:-(lv[i]+1)/2;
    }
    return "";
}
int main(){
    cin>>s;
    init();
    string w=solve();
    cout<<ans<<endl<<w<<endl;
    return 0;
}
