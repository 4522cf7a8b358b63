// bot: 复读机
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;
map<int,int> cost={{IQ,0},{ATTACK1,1},{ATTACK2,2},{ATTACK3,3},{DEFEND1,0},{DEFEND2,1},{DEFEND3,2}};
//人类的本质是复读机
int choose(int turn,int mine,int theirs,int their_last){
    if(their_last==NONE) return IQ;
    if(cost[their_last]<=mine) return their_last;
    return IQ;
}
