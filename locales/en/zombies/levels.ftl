### The zombie grid's levels.

level-zombies-1-name = Hit them twice
level-zombies-1-goal = Kill 3 more zombies than Billy.
level-zombies-1-hint = A number fires along its row and its column. Which cell does it hit twice?
level-zombies-1-idea = A cell is yours when you own both its row’s number and its column’s. On the diagonal, one pick does both.
level-zombies-1-answer = Pick 3, then 2: the largest on the diagonal each time.

level-zombies-2-name = Beyond the diagonal
level-zombies-2-goal = Kill 5 more zombies than Billy.
level-zombies-2-hint = A number hits a whole row, not just one cell.
level-zombies-2-idea = The diagonal alone misleads. The other cells of a row count too, so a program must read the whole board.
level-zombies-2-answer = Pick 3, then 4: the largest row each time.

level-zombies-3-name = The crowded row
level-zombies-3-goal = Kill 8 more zombies than Billy.
level-zombies-3-hint = Zombies that are hit once do not fall. What would each pick really kill?
level-zombies-3-idea = The row alone misleads too. Your numbers x and y kill two cells together: A[x][y] and A[y][x].
level-zombies-3-answer = Pick 4, 3 and 2: the most kills each time.

level-zombies-4-name = Think ahead
level-zombies-4-goal = Kill 7 more zombies than Billy.
level-zombies-4-hint = A smaller kill now may set up a larger one. Look down the columns as well.
level-zombies-4-idea = The most kills now is not the best pick. A rule that works on one board proves nothing, so test a program on many.
level-zombies-4-answer = Pick 3, 1 and 2. Here the largest column happens to work.

level-zombies-5-name = Billy’s seat
level-zombies-5-goal = You are Billy: let Red lead by no more than 8.
level-zombies-5-hint = Which number would Red most like to have next?
level-zombies-5-idea = A zombie that you keep from the other player is worth as much as one that you kill. So a number is worth the same to both of you.
level-zombies-5-answer = Pick 2, 5 and 6. Taking 2 keeps Red from the 16 zombies that 2 and 4 share.

level-zombies-6-name = No old tricks
level-zombies-6-goal = Kill 3 more zombies than Billy.
level-zombies-6-hint = Every zombie that you hit is one that Billy can never kill.
level-zombies-6-idea = No hit is wasted: the first keeps a zombie from Billy, and the second wins it for you. Each changes the margin by as much.
level-zombies-6-answer = Pick 4, 3 and 1. Their rows and columns add up to 28, 22 and 16.

level-zombies-7-name = Count every hit
level-zombies-7-goal = Kill 16 more zombies than Billy.
level-zombies-7-hint = A pick fires twice, across and down. How many hits does each number make in all?
level-zombies-7-idea = What a number is worth never changes during a game. A program can work it out once, before the first pick.
level-zombies-7-answer = Pick 3, 5, 6 and 1. Their rows and columns add up to 40, 33, 23 and 11.

level-zombies-8-name = Too big to guess
level-zombies-8-goal = Kill 13 more zombies than Billy.
level-zombies-8-hint = Take paper, and give each number a score before your first pick. Make it fair to rows and columns.
level-zombies-8-idea = A number’s total is its row plus its column, with the diagonal counted twice. Always take the largest total that is free: that is the whole program.
level-zombies-8-answer = Pick 3, 2, 9, 4 and 1, whose totals are 46, 43, 34, 29 and 12.

## How an attempt ended

outcome-zombies-reached = { $first } to { $second }: you beat Billy by { $target }, and nobody can do better.
outcome-zombies-short = You killed { $first } and Billy { $second }. That is { $gap } short of a lead of { $target }.
outcome-zombies-held = Red killed { $first } and you { $second }. You held Red’s lead to { $target }.
outcome-zombies-not-held = Red killed { $first } and you { $second }. That lead is { $gap } more than { $target }.

## Boards to play after the levels

kind-tricky = Tricky

## Refused attempts

error-not-best-reply = in a level your opponent plays his best, and would not pick { $pick }
