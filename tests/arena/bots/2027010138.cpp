// bot: 防御塔
#include<bits/stdc++.h>
#include "arena.h"
using namespace std;
int choose(int turn,int mine,int theirs,int their_last)
{
    if(turn==1) return IQ;
    //留一点气买二级盾，别的时候不动
    if(theirs>=2 and mine>=1) return DEFEND2;
    else if(theirs==0 and mine==0) return IQ;
    else return DEFEND1;
}
