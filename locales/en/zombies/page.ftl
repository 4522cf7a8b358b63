### Sentences of the page for the zombie grid.

## The frame

route-zombies = Zombie grid
route-zombies-short = Zombies

## The timeline and the keys

position-move = Move { $at } / { $length }
key-pick = Pick a number, on boards up to 9×9

## Predicting

ask-best = Which number is best now?
ask-kills = How many zombies does the next pick kill?
ask-total = What is the total of the next number picked?
ask-margin = What is the final margin if both play their best?

## Playing it

name-you = You
name-billy = Billy
name-first = First
name-you-billy = You (Billy)
scores = Scores
target-reach = K, the margin to reach
target-hold = K, the margin to hold
zombies-picked = { $player } took { $number }, killing { $kills }.
zombies-picked-both = { $first } { $second }
zombies-your-move = { $last } Your move.
zombies-start = Your move: pick a number.
zombies-to-move = { $last } { $player } to pick.
zombies-ended = The game ends { $first } to { $second }, a margin of { $margin }.
zombies-reached = It ends { $first } to { $second }. The margin of { $margin } reaches K.
zombies-short = It ends { $first } to { $second }. The margin of { $margin } falls short of K = { $target }.
zombies-held = It ends { $first } to { $second }, a margin of { $margin }. You held the first player to K.
zombies-not-held = It ends { $first } to { $second }. The first player got { $margin }, more than K = { $target }.
zombies-weak-opponent = It ends { $first } to { $second }, a margin of { $margin }. Your opponent was not playing his best, so this does not count against K = { $target }.
board-picture = The board, { $n } by { $n }
heatmap-picture = A heatmap of { $n } by { $n } cells. Shift and the arrow keys pan it.
line-kills = Picking { $number } kills { $kills }.
line-taken = { $number } is taken: { $player }.
line-total = Its total is { $total }.
cell-readout = Row { $row }, column { $column }: { $count } ({ $state }).
state-open = not hit
state-hit-first = hit once by the first player
state-hit-second = hit once by Billy
state-killed-first = killed by the first player
state-killed-second = killed by Billy
state-out = out of reach
legend = Legend
legend-zombies = { $max } zombies
legend-hit = hit once
legend-killed = killed: { $player }
totals = row + column total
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
reachable = With best play from here, the margin ends at { $margin }.
final-margin = The final margin is { $margin }.
margins-picture = The reachable margin began at { $target } and is now { $now }.
take-back = Take back
hint = Hint
hint-text = { $number } has the largest free total, { $total }.
retry = Retry move { $move }
show-totals = Show totals
seat = Your seat
seat-you = Play first
seat-billy = Play as Billy
seat-watch = Watch both
differs-seat-billy = You play as Billy
differs-seat-watch = The computer plays both sides
differs-weak-billy = Billy is not playing his best: he picks by “{ $strategy }”
differs-weak-first = The first player picks by “{ $strategy }”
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
zombies-brief = Players take turns to pick numbers. A cell’s zombies are yours once you own both its row’s number and its column’s. The margin is the first player’s kills less Billy’s.
why-greedy = Why the largest total is best
proof-watch = Watch the proof on this board
proof-leave = Back to the game
proof-1 = Split each cell in halves
proof-2 = Gather the halves into totals
proof-3 = Contested halves cancel
proof-4 = Sort the totals
proof-5 = No swap helps
proof-partial = Only the { $shown } numbers with the largest totals are drawn. The figures are the whole board’s.
proof-start = A cell needs two numbers, which makes the game look hard. Step on to untangle it.
proof-split = Give half of each cell to its row’s number, and half to its column’s.
proof-gather = Each number gathers its halves. Counted in halves, that is its total: its row plus its column.
proof-cancel = Where the owners differ, each holds one half: those { $contested } zombies cancel. Whole cells remain, { $first } against { $second }.
proof-sort = So only totals count. Take them largest first: ({ $first } − { $second }) / 2 = { $target }.
proof-swap = Suppose { $takes } is taken before { $gives }. The margin becomes { $margin }, a loss of { $loss } for whoever strayed ({ $player }).
proof-end = Any other pick is a run of such swaps, and none helps the one who makes it. So K = { $target }.
wrong-strategies = Tempting, but wrong
bot = The computer picks by
strategy-best = Largest total (best)
strategy-diagonal = Largest diagonal cell
strategy-row = Largest row
strategy-kills = Most kills now
counterexample = { $strategy }: watch it end { $shortfall } short of K
full-search = Full search
search-result = A search of all { $positions } positions, with no use of totals, finds { $margin }. Greedy says { $target }.
search-too-large = A full search confirms K on boards up to 12×12.
work-caption = The work at each subtask’s size. Upright figures were counted in a run just now; those in italics with ≈ are calculated.
work-search = Search: positions
work-cells = Greedy: cells added
work-looks = Greedy: totals seen
tree = The game tree
tree-help = Every way on from here, with the final margin of each. Best play is bold.
tree-too-large = The tree is drawn once four or fewer numbers are free.
tree-picture = A tree of { $games } games. Best play ends at { $margin }.

## Homework

tests-zombies = Three boards for each of the four subtasks, each of which defeats every tempting wrong strategy. With lib1859.h, a solution written for TIOJ 1859 compiles unchanged.
