#include<bits/stdc++.h>
using namespace std;
const string nm[]={"IQ","ATTACK1","ATTACK2","ATTACK3","DEFEND1","DEFEND2","DEFEND3"};
const int de[]={1,-1,-2,-3,-1,-1,-2};
//打表 sha[i][j]表示i能不能杀j
const bool sha[7][7]={
	{0,0,0,0,0,0,0},
	{1,0,0,0,0,0,0},
	{1,1,0,0,1,0,0},
	{1,1,1,0,1,1,0}
};
int main(){
	string s;
	cin>>s;
	vector<int> h;
	for(size_t p=0;p<s.size();p+=nm[h.back()].size())
		h.push_back(s[p]=='I'?0:s[p+6]-'0'+(s[p]=='D')*3);
	int a=0,b=0;
	for(size_t t=0;t<h.size();t++){
		int m=t==0?0:t==1?4:(t==2&&!h[1])?5:a>=3?3:b>=2?5:0;
		cout<<nm[m];
		if(sha[m][h[t]]||sha[h[t]][m]){
			cout<<'\n'<<(sha[m][h[t]]?"MING":"HONG")<<'\n';
			return 0;
		}
		a+=de[m],b+=de[h[t]];
	}
	cout<<"\nUNDECIDED\n";
}
