### Sentences of the page for the zombie grid.

## The frame

route-zombies = Zombie grid
route-zombies-short = Zombies

## The timeline and the keys

position-move = Move { $at } / { $length }
key-pick = Pick a number, on boards up to 9×9

## Predicting

ask-best = Which number is best to pick now?
ask-kills = How many zombies does the next pick kill?
ask-total = What is the total (row sum + column sum) of the next number picked?
ask-margin = If neither player slips, what is the final margin?

## Playing it

name-you = You
name-billy = Billy
name-you-billy = You (Billy)
zombies-red = Red
zombies-blue = Blue
zombies-rule = Zombies fall when the same player hits them twice.
zombies-goal = Kill { $target } more than Billy to win.
zombies-goal-red = Red can be sure of { $target } more kills than the other side.
zombies-picked = { $player } picked { $number } and killed { $kills }.
zombies-program-starts = Your program goes first, and must reach a margin of K = { $target }.
zombies-program-loses = That gives away { $loss } of the margin.
zombies-your-move = Your move.
zombies-start = Pick a number to fire along its row and its column.
zombies-to-move = { $player }’s move.
zombies-thinking = { $player } is thinking…
zombies-picked-well = { $player } picked { $number }. No pick was better.
zombies-slipped = { $player } picked { $number }, which gives away { $loss } of the margin. { $best } was better: its total is larger.
zombies-ended = It ends { $first } to { $second }, a margin of { $margin }.
zombies-winner = { $player } wins!
zombies-draw = A draw.
zombies-reached = That reaches K!
zombies-short = That falls short of K = { $target }.
zombies-held = You held Red to K!
zombies-not-held = You let Red get past K = { $target }.
zombies-weak-opponent = But your opponent was not playing his best, so it does not count.
zombies-lucky = { $strategy } happens to reach K on this board.
board-picture = The board, { $n } by { $n }
heatmap-picture = A heatmap of { $n } by { $n } cells. Shift and the arrow keys pan it.
line-kills = Picking { $number } kills { $kills }.
line-taken = { $player } picked { $number }.
line-total = Its total is { $total }.
cell-readout = Row { $row }, column { $column }: { $count } ({ $state }).
state-open = not hit
state-hit = { $player } hit once
state-killed = { $player } killed
state-out = hit by both: nobody’s
legend = Legend
legend-zombies = 0 to { $max } zombies
legend-hit = hit once
legend-total = A number’s total = its row’s sum + its column’s sum
totals = Total
pick = Pick
pick-label = Number, 1 to { $n }
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board
log-move = Move
log-player = Who
log-pick = Pick
log-kills = Kills
log-verdict = Verdict
log-better = Better
pick-best = best
pick-cost = cost { $loss }
reachable = If neither slips from here, the margin ends at { $margin }.
margins-picture = The reachable margin began at { $target } and is now { $now }.
take-back = Take back
hint = Hint
hint-text = Try { $number }. Its row and its column add up to { $total }, the largest total left.
retry = Retry move { $move }
zombies-review = Review the picks
zombies-proof = Watch the proof
show-totals = Show totals (row + column)
seat = Who plays
seat-you = Play Billy
seat-both = Two players
seat-billy = Be Billy
seat-watch = Watch
differs-seat-billy = You play as Billy
differs-seat-watch = The computer plays both sides
differs-weak-billy = Billy is not playing his best ({ $strategy })
differs-weak-first = Red’s strategy: { $strategy }
generator = Or generate a board
generate = Generate
another-seed = Another seed
kind = Kind
kind-uniform = 0 to 1000
kind-digits = Single digits
kind-sparse = Mostly empty
kind-stripes = Stripes
kind-crowds = Crowds
edit-cell = Or change a cell
edit-cell-help = Click a cell on the board to choose it. A change starts a new game.
cell-row = Row
cell-column = Column
cell-count = Zombies
example-own-game = The problem’s own game
example-diagonal = A tempting diagonal
example-ties = Every opening is best
example-eight = 8×8
example-million = A million cells
zombies-brief-margin = You (red) go first. The margin is your kills minus Billy’s.
why-greedy = Which number is best, and why?
proof-watch = Watch the proof on this board
proof-leave = Back to the game
proof-of-row = half for the row’s number
proof-of-column = half for the column’s number
proof-contested = a half each: cancels
proof-case-killed-first = Both yours
proof-case-out = One each
proof-case-killed-second = Both Billy’s
proof-0 = One cell can end in three ways
proof-1 = Split every cell in half
proof-2 = Add up each number’s halves
proof-3 = One half each cancels out
proof-4 = Pick the largest total first
proof-5 = No swap helps
proof-partial = Only the { $shown } numbers with the largest totals are drawn. The sums are the whole board’s.
proof-yours = Take one cell. If { $row } and { $column } are both yours, it adds { $count } to the margin (your kills − Billy’s).
proof-shared = If you have one number each, nobody kills them. The margin does not move.
proof-billys = If both are Billy’s, the margin drops by { $count }.
proof-halves = Give each of a cell’s two numbers half of it. In all three cases, the margin comes out the same.
proof-split = Now split every cell on the board: half to its row’s number, half to its column’s.
proof-gather = Each number collects its halves. It is worth half its total: its row’s sum plus its column’s.
proof-cancel = Where you and Billy hold a half each, { $contested } zombies cancel. Whole cells are left: { $first } against { $second }.
proof-sort = So only totals count. Take turns picking the largest, and the margin is ({ $first } − { $second }) / 2 = { $target }.
proof-swap =
    { $player ->
        [first] If you pick
       *[second] If Billy picks
    } { $takes } instead of { $gives }, the two change hands. The margin becomes { $margin }: a loss of { $loss } for the one who swapped.
proof-end = Any other pick is a run of such swaps, and none helps whoever makes it. So the best margin is K = { $target }.
strategy-best = Best play
strategy-diagonal = Going by the diagonal
strategy-row = Going by the row alone
strategy-kills = Going by kills right now
counterexample = Counterexample: { $strategy } ends { $shortfall } short of best play.
full-search = Trying every game
search-result = Trying all { $positions } positions gives { $margin }, and the greedy gives { $target }.
search-too-large = We can check K by search only on boards up to 12×12.
work-caption = The work for each subtask. Figures with ≈ are calculated; the rest are counted.
work-search = Search: positions
work-cells = Greedy: cells added
work-looks = Greedy: totals seen
tree-watch = Watch the game tree
tree-start = Each path is one way to play, and ends in its margin.
tree-first = Work back. Here you pick, and take the largest margin.
tree-second = Work back. Here Billy picks, and takes the smallest margin.
tree-end = If neither slips, play follows the wide path, and the margin is { $margin }.
tree-chosen = the best pick there
tree-partial = Only the last { $shown } picks are drawn. Earlier ones follow this game, then best play.
tree-picture = A tree of { $games } games

## Homework

tests-zombies = Three boards for each of the four subtasks, each of which defeats every tempting wrong strategy. With lib1859.h, a solution written for TIOJ 1859 compiles unchanged.
zombies-level-rule = Pick a number to fire along its row and its column. Zombies fall when the same player hits them twice.
zombies-ending-short = Not enough, this time
