// bot: 无敌暴龙战士
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "arena.h"

int choose(int turn, int mine, int theirs, int their_last)
{
    int k;
    if (turn == 1)
    {
        srand(time(0));
        return IQ;
    }
    k = rand() % 6 + 1;   // 掷骰子
    switch (k)
    {
    case 1:
    case 2:
        if (mine >= 1) return ATTACK1;
        break;
    case 3:
        if (mine >= 2) return ATTACK2;
        break;
    case 4:
    case 5:
        if (theirs > 0) return DEFEND1;
        break;
    }
    return IQ;
}
