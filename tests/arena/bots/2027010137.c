// bot: 话痨
#include <stdio.h>
#include "arena.h"

int choose(int turn, int mine, int theirs, int their_last)
{
    int i = 0;
    if (mine == 0) return IQ;
    while (i < mine)
        printf("我有%d点气了，怕不怕！\n", mine);
        i++;
    if (mine >= 2) return ATTACK2;
    return theirs ? DEFEND1 : IQ;
}
