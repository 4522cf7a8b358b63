#include<bits/stdc++.h>
#include "lib1859.h"
using namespace std;
bool vis[1005];
int main(){
	Billy_Starts_The_Game();
	int n=Billy_Tells_You_N();
	priority_queue<pair<int,int> > q;
	for(int i=1;i<=n;i++){
		int s=0;
		for(int j=1;j<=n;j++) s+=Billy_Tells_You_Aij(i,j);
		q.push(make_pair(s,i));
	}
	while(!q.empty()){
		int x=q.top().second;q.pop();
		if(vis[x]) continue;
		vis[x]=1;
		vis[You_Choose(x)]=1;
	}
	return 0;
}
