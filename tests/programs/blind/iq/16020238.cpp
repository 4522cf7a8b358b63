#include<bits/stdc++.h>
using namespace std;
string s;
vector<string> v;
int m,h;
int atk(string t){return t[0]=='A'?t[6]-'0':0;}
int def(string t){return t[0]=='D'?t[6]-'0':0;}
int cost(string t){
	if(t=="IQ") return -1;
	if(t[0]=='A') return atk(t);
	return t=="DEFEND3"?2:1;
}
int main(){
	cin>>s;
	for(int i=0;i<s.size();){
		if(s[i]=='I') v.push_back("IQ"),i+=2;
		else v.push_back(s.substr(i,7)),i+=7;
	}
	for(int i=0;i<v.size();i++){
		string t;
		if(i==0) t="IQ";
		else if(i==1) t="DEFEND1";
		else if(i==2&&v[1]=="IQ") t="DEFEND2";
		else if(h>=2) t="DEFEND2";
		else if(m>=3) t="ATTACK3";
		else t="IQ";
		cout<<t;
		m-=cost(t);h-=cost(v[i]);
		if(atk(t)>max(atk(v[i]),def(v[i]))){cout<<"\nMING";return 0;}
		if(atk(v[i])>max(atk(t),def(t))){cout<<"\nHONG";return 0;}
	}
	return 0;
}
