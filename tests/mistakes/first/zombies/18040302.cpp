#include<bits/stdc++.h>
#include "lib1859.h"
using namespace std;
struct node{
	int id,v;
}b[1010];
bool vis[1010];
bool cmp(node x,node y){
	return x.v<y.v;
}
int main(){
	Billy_Starts_The_Game();
	int n=Billy_Tells_You_N();
	for(int i=1;i<=n;i++){
		b[i].id=i;
		for(int j=1;j<=n;j++){
			int t=Billy_Tells_You_Aij(i,j);
			b[i].v+=t;
			b[j].v+=t;
		}
	}
	sort(b+1,b+n,cmp);
	for(int i=1;i<=n;i++){
		if(vis[b[i].id])continue;
		vis[b[i].id]=1;
		vis[You_Choose(b[i].id)]=1;
	}
	return 0;
}
