#include<bits/stdc++.h>
using namespace std;
string s,ans;
string nm[7]={"IQ","ATTACK1","ATTACK2","ATTACK3","DEFEND1","DEFEND2","DEFEND3"};
int de[7]={1,-1,-2,-3,-1,-1,-2};
int lv[7]={0,1,2,3,1,2,3};
int a[100005],n,m,h;
int main(){
    cin>>s;
    for(int i=0;i<s.size();){
        if(s[i]=='I') a[++n]=0,i+=2;
        else if(s[i]=='A') a[++n]=s[i+6]-'0',i+=7;
        else a[++n]=s[i+6]-'0'+3,i+=7;
    }
    for(int i=1;i<=n;i++){
        int x;
        h+=de[a[i]];
        if(i==1) x=0;
        else if(i==2) x=4;
        else if(i==3&&a[2]==0) x=5;
        else if(m>=3) x=3;
        else if(h>=2) x=5;
        else x=0;
        m+=de[x];
        cout<<nm[x];
        if(x==3&&lv[a[i]]<3){
            cout<<endl<<"MING";
            return 0;
        }
        if(a[i]>=1&&a[i]<=3&&lv[a[i]]>lv[x]){
            cout<<endl<<"HONG";
            return 0;
        }
    }
    cout<<endl<<"UNDECIDED";
    return 0;
}
