// bot: 有气就打
#include "arena.h"

int choose(int turn, int mine, int theirs, int their_last)
{
    if (mine >= 1)
        return ATTACK1; //天下武功唯快不破
    else
        return IQ;
}
