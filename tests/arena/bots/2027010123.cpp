// bot: 打表出奇迹
#include<cstdio>
#include<algorithm>
#include "arena.h"
using namespace std;
//行是我的气 列是对面的气
int biao[4][4]={
	{IQ,     DEFEND1,IQ,     IQ},
	{IQ,     DEFEND1,DEFEND2,ATTACK1},
	{ATTACK2,ATTACK2,ATTACK2,DEFEND3},
	{ATTACK3,ATTACK3,ATTACK3,ATTACK3}
};
int choose(int turn,int mine,int theirs,int their_last){
	return biao[min(mine,3)][min(theirs,3)];
}
