### What follows a pass on the zombie grid.

break-diagonal = 它只看對角線。一個編號值多少，要看整列加整行。
break-kills = 它只挑眼前消滅最多的，沒想過留了什麼給比利。
