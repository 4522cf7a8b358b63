#include<bits/stdc++.h>
#include "arena.h"
using namespace std;
int choose(int t,int a,int b,int l){
	if(!a&&!b)return IQ;
	if(a>b&&a>1)return a>2?ATTACK3:ATTACK2;
	if(rand()&1)return b>1&&a?DEFEND2:b?DEFEND1:IQ;
	return a&&rand()%3==0?ATTACK1:IQ;
}
