// bot: 抽卡不保底
#include<bits/stdc++.h>
#include "arena.h"
using namespace std;
int hua[8]={0,0,1,2,3,0,1,2};
bool ok(int g,int a,int b){
	if(hua[g]>a) return false;
	if(g==IQ&&b>=2) return false;//对面气多，不能攒
	if(g>=DEFEND1&&g-DEFEND1+1!=min(b,3)) return false;//盾要刚好
	return true;
}
int choose(int turn,int mine,int theirs,int their_last){
	int g=rand()%7+1;
	while(!ok(g,mine,theirs)) g=rand()%7+1;//抽到能用的为止
	return g;
}
