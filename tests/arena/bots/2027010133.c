// bot: 老六
#include <stdlib.h>
#include "arena.h"

static int cnt[51][8]; /* 对面第几回合喜欢出什么 */

int choose(int turn, int mine, int theirs, int their_last)
{
    int i, m = IQ;
    if (turn == 1) return IQ;
    cnt[turn - 1][their_last]++;
    for (i = IQ; i <= DEFEND3; i++)
        if (cnt[turn][i] > cnt[turn][m]) m = i;

    if (cnt[turn][m] == 0 || rand() % 6 == 0)
        return theirs > 0 && rand() % 2 ? DEFEND1 : IQ;
    if (m == IQ && mine >= 1) return ATTACK1;
    if (mine >= 3) return ATTACK3;
    if (mine == 2 && (m == ATTACK1 || m == DEFEND1)) return ATTACK2;
    if (m == ATTACK1 && theirs >= 1) return DEFEND1;
    if (m == ATTACK2 && mine >= 1) return DEFEND2;
    return IQ;
}
