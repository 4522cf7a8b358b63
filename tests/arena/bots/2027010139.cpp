// bot: AK IOI
#include<bits/stdc++.h>
#include "arena.h"
#define ll long long
using namespace std;
mt19937 rnd(chrono::steady_clock::now().time_since_epoch().count());
unordered_map<ll,ll> tot,hit;
ll pre;
int choose(int turn,int mine,int theirs,int their_last){
	if(turn>1){tot[pre]++;if(their_last>=ATTACK1&&their_last<=ATTACK3)hit[pre]++;}
	pre=min(mine,3)*100+min(theirs,3)*10+their_last;
	double p=(hit[pre]+1.0)/(tot[pre]+2.0);
	//printf("%lld %.3lf\n",pre,p);
	if(mine>=3)return ATTACK3;
	if(mine==2&&theirs<2)return ATTACK2;
	if(theirs&&rnd()%1000<p*1200)return DEFEND1+min({theirs-1,mine,2});
	if(mine&&rnd()%3==0)return ATTACK1+mine-1;
	return IQ;
}
