#include<bits/stdc++.h>
#include "lib1859.h"
using namespace std;
typedef long long ll;
int main()
{
	ll a[5005][5005];
	ll hang[5005]={0},lie[5005]={0};
	Billy_Starts_The_Game();
	int n=Billy_Tells_You_N();
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			a[i][j]=Billy_Tells_You_Aij(i,j);
	for(int i=1;i<=n;i++)
		for(int j=1;j<=n;j++)
			hang[i]+=a[i][j],lie[i]+=a[j][i];
	set<pair<ll,int>> s;
	for(int i=1;i<=n;i++) s.insert({-hang[i]-lie[i],i});
	while(s.size())
	{
		int x=s.begin()->second;
		s.erase(s.begin());
		int y=You_Choose(x);
		s.erase({-hang[y]-lie[y],y});
	}
	return 0;
}
