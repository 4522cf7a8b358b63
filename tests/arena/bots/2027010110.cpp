// bot: 无敌暴龙战士
#include<bits/stdc++.h>
#include"arena.h"
using namespace std;
bool f=0;
int choose(int turn,int mine,int theirs,int their_last)
{
	if(!f){srand(time(0));f=1;}
	int r=rand()%100;
	if(mine==0)
	{
		if(theirs==0||r<45)return IQ;
		return DEFEND1;
	}
	if(mine>=3)return ATTACK3;
	if(r<60)return mine==2?ATTACK2:ATTACK1;//六成概率直接莽
	return IQ;
}
