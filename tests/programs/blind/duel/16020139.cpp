#include<bits/stdc++.h>
using namespace std;
int n,p[200],f[200],w[200],h[200];
int get(int t){
	t%=36;
	if(t<=18) return t+1;
	return 37-t;
}
int main(){
	cin>>n;
	for(int i=1;i<=2;i++){
		char c;cin>>c;
		cin>>p[c]>>f[c]>>w[c]>>h[c];
	}
	int tx=p['X']-1,tz=p['Z']-1;//展开成一个36格的环
	for(int i=1;i<=n;i++){
		bool ok1=h['X']>0,ok2=h['Z']>0;
		if(ok1&&ok2&&get(tx)==get(tz)){
			int a=(f['X']+w['X'])*5*(h['X']+10)/1000;
			int b=(f['Z']*2+w['Z']*8)*(h['Z']+10)/1000;
			h['X']-=b,h['Z']-=a;
		}
		if(ok1) tx++;
		if(ok2) tz+=2;
	}
	printf("X %d %d\nZ %d %d\n",get(tx),h['X'],get(tz),h['Z']);
	return 0;
}
