### What follows a pass on the IQ game.

break-no-third-turn-guard = 它漏了规则 3，本该写在标出的那一行前面。样例里小红第 2 回合在攻击，正好用不到。
break-cheap-attack3 = ATTACK3 它只扣了 2 点能量。样例一出 ATTACK3 就结束了，扣错了也看不出来。
