// bot: 最后一秒交卷
#include "arena.h"

int choose(int turn,int mine,int theirs,int their_last)
{
    if(turn>=48)//快结束了偷袭一下
    {
        if(mine>=3) return ATTACK3;
        if(mine==2) return ATTACK2;
        if(mine==1) return ATTACK1;
    }
    if(theirs==0&&mine<3) return IQ;
    if(theirs>=2&&mine>=1&&their_last==IQ) return DEFEND2;
    return DEFEND1;
}
