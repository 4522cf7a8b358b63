#include<bits/stdc++.h>
using namespace std;
int n,p[2],a[2],b[2],h[2];
int f(int x)
{
	return x<=19?x:38-x;
}
int main()
{
	ios::sync_with_stdio(false);
	while(cin>>n)
	{
		for(int i=0;i<2;i++)
		{
			char c;cin>>c;
			int k=(c=='Z');
			cin>>p[k]>>a[k]>>b[k]>>h[k];
		}
		for(int i=1;i<=n;i++)
		{
			if(h[0]>0)p[0]++;
			if(h[1]>0)p[1]+=2;
			for(int k=0;k<2;k++)if(p[k]>38)p[k]-=38;
			if(f(p[0])==f(p[1])&&min(h[0],h[1])>0)
			{
				int u=(a[0]+b[0])*(h[0]+10)/200,v=(a[1]+b[1]*4)*(h[1]+10)/500;
				h[0]-=v,h[1]-=u;
			}
		}
		cout<<"X "<<f(p[0])<<' '<<h[0]<<'\n'<<"Z "<<f(p[1])<<' '<<h[1]<<'\n';
	}
	return 0;
}
