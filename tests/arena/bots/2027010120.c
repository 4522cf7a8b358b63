// bot: 概率论课代表
#include <stdlib.h>
#include "arena.h"

int da = 0, zan = 0;

int choose(int turn, int mine, int theirs, int their_last)
{
    int p;
    if (their_last == IQ) zan++;
    if (their_last >= ATTACK1 && their_last <= ATTACK3) da++;
    if (theirs == 0)
        return mine >= 2 ? ATTACK2 : IQ;

    p = 30 + da * 50 / zan;        /* 他出手的概率 */
    if (their_last != IQ)
        p = p * theirs / mine;     /* 再按双方气的比例修正 */
    if (rand() % 100 < p)
        return (theirs >= 2 && mine >= 1) ? DEFEND2 : DEFEND1;
    if (mine >= 2) return ATTACK2;
    if (mine == 1 && rand() % 2) return ATTACK1;
    return IQ;
}
