#include <stdio.h>
#include <stdlib.h>
#include "arena.h"
int choose(int turn,int mine,int theirs,int their_last)
{
int x;
x=rand()%3;
if(turn==1) return IQ;
if(x==0&&mine>0) return ATTACK1;
if(x==1) return DEFEND1;
return IQ;
}
