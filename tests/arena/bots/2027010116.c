// bot: 铁王八
#include "arena.h"
// 平局不扣分，苟满50回合就是胜利
int choose(int turn, int mine, int theirs, int their_last)
{
	if (theirs == 0) return IQ;
	if (theirs >= 3 && mine >= 2) return DEFEND3;
	if (theirs >= 2 && mine >= 1) return DEFEND2;
	return DEFEND1;
}
