### What follows a pass on the zombie grid.

break-diagonal = 它只看对角线。一个编号值多少，要看整行加整列。
break-kills = 它只挑眼前消灭最多的，没想过给比利留下了什么。
