// bot: 数数的
#include <stdio.h>
#include "arena.h"

int gong, fang, qi; //对面有气的时候 打/防/攒 各几次
int youqi;

int choose(int turn, int mine, int theirs, int their_last)
{
    if (turn > 1 && youqi) {
        if (their_last == IQ) qi++;
        else if (their_last <= ATTACK3) gong++;
        else fang++;
    }
    youqi = theirs > 0;
    printf("turn=%d gong=%d fang=%d qi=%d\n", turn, gong, fang, qi);

    if (mine >= 3) return ATTACK3;
    if (mine == 2 && theirs <= 2) return ATTACK2;
    if (theirs == 0) return IQ;
    if (qi > gong && qi > fang && mine > 0) return ATTACK1;
    if (fang > gong) return IQ;
    if (theirs >= 2 && mine >= 1) return DEFEND2;
    return DEFEND1;
}
