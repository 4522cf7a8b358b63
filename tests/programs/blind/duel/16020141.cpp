#include<bits/stdc++.h>
using namespace std;
int main(){
	freopen("in.txt","r",stdin);
	freopen("out.txt","w",stdout);
	int xs[1005],zs[1005];//先把路线算出来 
	int n,xn,xw,xh,zn,zw,zh;
	cin>>n;
	for(int i=0;i<2;i++){
		string s;
		cin>>s;
		if(s=="X")cin>>xs[0]>>xn>>xw>>xh;
		else cin>>zs[0]>>zn>>zw>>zh;
	}
	int d=1,e=2;
	for(int i=1;i<=n;i++){
		xs[i]=xs[i-1]+d;
		if(xs[i]==20)xs[i]=18,d=-1;
		if(xs[i]==0)xs[i]=2,d=1;
		zs[i]=zs[i-1]+e;
		if(zs[i]>19)zs[i]=38-zs[i],e=-2;
		if(zs[i]<1)zs[i]=2-zs[i],e=2;
	}
	int a=0,b=0;
	for(int i=1;i<n;i++){
		if(xh>0&&zh>0&&xs[a]==zs[b]){
			int g1=(5*xn+5*xw)*(xh+10)/1000;
			int g2=(2*zn+8*zw)*(xh+10)/1000;
			xh-=g2;
			zh-=g1;
		}
		if(xh>0)a++;
		if(zh>0)b++;
	}
	cout<<"X "<<xs[a]<<" "<<xh<<endl;
	cout<<"Z "<<zs[b]<<" "<<zh<<endl;
}
