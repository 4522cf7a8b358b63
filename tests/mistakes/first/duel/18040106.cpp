#include<bits/stdc++.h>
using namespace std;
int road[40]={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1};
const int T=37;
int p[2],f[2],s[2],h[2];
int main(){
	int n;
	while(cin>>n){
		for(int i=0;i<2;i++){
			char c;
			cin>>c;
			int k=(c=='Z');
			cin>>p[k]>>f[k]>>s[k]>>h[k];
			p[k]--;
		}
		for(int i=1;i<=n;i++){
			if(road[p[0]]==road[p[1]]&&h[0]>0&&h[1]>0){
				int u=(5*f[0]+5*s[0])*(h[0]+10)/1000;
				int v=(2*f[1]+8*s[1])*(h[0]+10)/1000;
				h[0]-=v;h[1]-=u;
			}
			if(h[0]>0)p[0]=(p[0]+1)%T;
			if(h[1]>0)p[1]=(p[1]+2)%T;
		}
		cout<<"X "<<road[p[0]]<<" "<<h[0]<<endl;
		cout<<"Z "<<road[p[1]]<<" "<<h[1]<<endl;
	}
	return 0;
}
