#include<bits/stdc++.h>
using namespace std;
string s,ans,pre;
map<string,int> val,lv;
int a,b,cnt;
int main(){
	val["IQ"]=1;
	val["ATTACK1"]=-1;val["ATTACK2"]=-2;val["ATTACK3"]=-3;
	val["DEFEND1"]=-1;val["DEFEND2"]=-1;val["DEFEND3"]=-2;
	lv["ATTACK1"]=lv["DEFEND1"]=1;
	lv["ATTACK2"]=lv["DEFEND2"]=2;
	lv["ATTACK3"]=lv["DEFEND3"]=3;
	cin>>s;
	string win="UNDECIDED";
	for(int i=0;i<s.size();){
		string y=s.substr(i,s[i]=='I'?2:7),x;
		i+=y.size();
		cnt++;
		b+=val[y];
		if(cnt==1) x="IQ";
		else if(cnt==2) x="DEFEND1";
		else if(cnt==3&&pre=="IQ") x="DEFEND2";
		else if(a>=3) x="ATTACK3";
		else if(b>=2) x="DEFEND2";
		else x="IQ";
		a+=val[x];
		ans+=x;
		pre=y;
		if(x[0]=='A'&&lv[x]>lv[y]){win="MING";break;}
		if(y[0]=='A'&&lv[y]>lv[x]){win="HONG";break;}
	}
	cout<<ans<<endl<<win;
	return 0;
}
