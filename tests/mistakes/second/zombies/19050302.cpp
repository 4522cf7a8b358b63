#include<bits/stdc++.h>
#include"lib1859.h"
using namespace std;
struct P{
	int id,w;
}p[1010];
bool vis[1010];
bool cmp(P a,P b){
	return a.w>b.w;
}
int main(){
	Billy_Starts_The_Game();
	int n=Billy_Tells_You_N();
	for(int i=1;i<=n;i++){
		p[i].id=i;
		for(int j=1;j<=n;j++){
			int x=Billy_Tells_You_Aij(i,j);
			p[i].w+=x;
			p[j].w+=x;
		}
	}
	sort(p+1,p+n,cmp);
	for(int i=1;i<=n;i++){
		if(vis[p[i].id]) continue;
		vis[p[i].id]=1;
		You_Choose(p[i].id);
	}
	return 0;
}
