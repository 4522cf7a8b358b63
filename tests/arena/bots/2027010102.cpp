// bot: 欧皇附体
#include<bits/stdc++.h>
#include "arena.h"
using namespace std;
mt19937 rng(random_device{}());
int choose(int turn,int mine,int theirs,int their_last){
	vector<int> v;
	v.push_back(IQ);
	if(mine>=1) v.push_back(ATTACK1);
	if(mine>=2) v.push_back(ATTACK2);
	if(mine>=3) v.push_back(ATTACK3);
	if(theirs>=1) v.push_back(DEFEND1);
	if(theirs>=2&&mine>=1) v.push_back(DEFEND2);
	if(theirs>=3&&mine>=2) v.push_back(DEFEND3);
	shuffle(v.begin(),v.end(),rng);//RP++
	return v[0];
}
