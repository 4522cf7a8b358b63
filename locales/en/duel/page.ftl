### Sentences of the page for the duel.

## The frame

route-duel = 19-cell duel
route-duel-short = Duel

## Predicting

choice-x = Only X lives
choice-z = Only Z lives
choice-both = Both live
choice-neither = Both fall
ask-x-cell = On which cell is X after the next step?
ask-z-cell = On which cell is Z after the next step?
ask-x-life = What is X’s life after the next step?
ask-z-life = What is Z’s life after the next step?
ask-fight = Do they fight in the next step?
ask-survivors = Who is alive at the end?

## Playing it

hero-x = X · Xu the Knife
hero-z = Z · Zhu the Leaper
hero-life = life { $life }
hero-stats = force { $force } · skill { $skill } · stride { $stride }
hero-stats-short = force { $force } · skill { $skill }
duel-picture = X is on cell { $xCell } with life { $xLife }. Z is on cell { $zCell } with life { $zLife }.
program-silent = Your program printed nothing for this step.
paths = Paths, steps { $first } to { $last }: cells across, time downwards. Click to jump there.
paths-still = Paths so far: cells across, time downwards.
paths-picture = The heroes’ paths, X’s solid and Z’s dashed
code-repeat = repeat { $steps } times:
code-check = if on one cell and both alive:
code-attacks-together = work out both attacks
code-attacks-x-first = X strikes first
code-attacks-z-first = Z strikes first
code-subtract-together = subtract them, at once
code-subtract-x-first = Z replies, with the life left
code-subtract-z-first = X replies, with the life left
code-move = each living hero moves,
code-wall-bounce = bouncing off the wall
code-wall-turn-first = turning first at the wall
code-wall-stop = stopping at the wall
code-last = then check for one more fight
hold-fight = Hold the picture at the fight
log-step = Step
log-x-cell = X cell
log-x-life = X life
log-z-cell = Z cell
log-z-life = Z life
log-event = Event
event-fight = fight
event-falls = a fall
event-both-fall = both fall
event-bounce = bounce
event-meet = meet
event-cross = pass
duel-form = Or set the figures
duel-drag = You can also drag a hero to a new starting cell.
case-of = Case, of { $cases }
stat-steps = Steps, N
stat-cell = Cell
stat-force = Force
stat-skill = Skill
stat-life = Life
example-bounce = The bounce
example-crossing = Passing is no fight
example-both-fall = Both fall
example-zero = Life exactly 0
example-long = 999 steps
attack-formula = { $hero }: ({ $force } × force + { $skill } × skill) × (life + 10) / 100
weights-in-tenths = Weights are in tenths: 5 is 0.5.
setting-wall = At the wall
setting-wall-bounce = bounce back mid-leap
setting-wall-turn-first = turn round before leaping
setting-wall-stop = stop on the last cell
setting-last-fight = A fight after the last move
setting-blows = Blows
setting-blows-together = land together
setting-blows-x-first = in turn, X first
setting-blows-z-first = in turn, Z first
setting-cells = Cells
setting-x-stride = X’s stride
setting-x-force = X’s force weight
setting-x-skill = X’s skill weight
setting-z-stride = Z’s stride
setting-z-force = Z’s force weight
setting-z-skill = Z’s skill weight
setting-dying-blow = The fallen still reply
setting-move-first = { mistake-move-before-fight }
setting-round = { mistake-round-attack }
setting-truncate-early = { mistake-truncate-early }
setting-divide-first = { mistake-divide-first }
setting-divide-first-off = { no }
setting-divide-first-life = life + 10
setting-divide-first-sum = the weighted sum
setting-corpse-walks = { mistake-corpse-walks }
setting-corpse-fights = { mistake-corpse-fights }
setting-zero-survives = { mistake-zero-survives }
setting-life-floor = { mistake-life-floor }
setting-step-count = Steps
setting-step-count-exact = N
setting-step-count-one-more = N + 1
setting-step-count-one-less = N − 1
map = Who is alive after { $steps } steps
map-help = X starts on the row’s cell and Z on the column’s. Click to load that duel.
map-picture = A map of outcomes by starting cells. The Input tab sets the same cells by keyboard.

## Homework

steps-duel = A line per step: X’s cell and life, then Z’s
