### What follows a pass on the IQ game.

break-no-third-turn-guard = 它漏了規則 3，本來該寫在標出的那一行前面。範例裡小紅第 2 回合在攻擊，剛好用不到。
break-cheap-attack3 = ATTACK3 它只扣了 2 點能量。範例一出 ATTACK3 就結束了，扣錯了也看不出來。
