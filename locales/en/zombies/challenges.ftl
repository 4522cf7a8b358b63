### What follows a pass on the zombie grid.

break-diagonal = It looks only at the diagonal. A number is worth its whole row and its whole column.
break-kills = It takes whatever kills most right now, and never counts what it leaves to Billy.
