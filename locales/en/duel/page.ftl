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
hero-stats = force { $force } · skill { $skill } · { $stride } a step
hero-stats-short = force { $force } · skill { $skill }
duel-picture = X is on cell { $xCell } with life { $xLife }. Z is on cell { $zCell } with life { $zLife }.
program-silent = No result is known for this step.
run-ended = It has stopped.
duel-goes-to = { $hero } goes to { $cell }
duel-and = {" and "}
duel-then = { $fight } Then { $moves }.
duel-after-fight = Step { $step }: after the fight on cell { $cell }, { $moves }.
duel-program-goes = Your { $hero } goes from { $from } to { $to }.
duel-program-stays = Your { $hero } stays on { $from }.
duel-other-goes = Below, { $hero } goes from { $from } to { $to }.
duel-program-life = Your { $hero } is left with { $life }, not { $right }.
duel-other-life = Below, { $hero } is left with { $life }, not { $right }.
duel-task = Where are they after step { $steps }?
duel-ended-moves = The duel ended with step { $steps }. Below, it goes on for another step.
duel-ended-fights = The duel ended with step { $steps }. Below, they fight once more.
past-fight = Show the move after the fight
paths = Their paths, steps { $first } to { $last }
paths-help = Cells run across and steps run down. Click to go to that step.
paths-picture = The heroes’ paths, X’s solid and Z’s dashed
code-repeat = repeat { $steps } times:
code-check = if on one cell and both alive:
code-attacks-together = work out both attacks
code-attacks-x-first = X strikes first
code-attacks-z-first = Z strikes first
code-subtract-together = then subtract both
code-subtract-x-first = Z replies, with the life left
code-subtract-z-first = X replies, with the life left
code-move = each living hero moves,
code-wall-bounce = bouncing off the wall
code-wall-turn-first = turning first at the wall
code-wall-stop = stopping at the wall
code-last = then check for one more fight
log-step = Step
log-x-cell = X cell
log-x-facing = X faces
log-x-life = X life
log-z-cell = Z cell
log-z-facing = Z faces
log-z-life = Z life
log-event = Event
event-fight = fight
event-falls = one falls
event-both-fall = both fall
event-bounce = bounce
event-meet = meet
event-cross = pass
duel-form = Or change the numbers
duel-drag = You can also drag a hero to a new starting cell.
case-of = Case, of { $cases }
stat-steps = Steps, N
stat-cell = Cell
stat-force = Force
stat-skill = Skill
stat-life = Life
example-bounce = The bounce
example-crossing = Passing without a fight
example-both-fall = Both fall
example-zero = Life exactly 0
example-long = 999 steps
attack-formula = { $hero }’s attack: ({ $force } × force + { $skill } × skill) × (life + 10) / 100
weights-in-tenths = The numbers in the attack are in tenths: 5 means 0.5.
setting-wall = At the wall
setting-wall-bounce = bounce back mid-leap
setting-wall-turn-first = turn round before leaping
setting-wall-stop = stop on the last cell
setting-last-fight = A fight after the last move
setting-blows = Attacks
setting-blows-together = land together
setting-blows-x-first = in turn, X first
setting-blows-z-first = in turn, Z first
setting-cells = Cells
setting-x-stride = X’s step length
setting-x-force = Weight of X’s force
setting-x-skill = Weight of X’s skill
setting-z-stride = Z’s step length
setting-z-force = Weight of Z’s force
setting-z-skill = Weight of Z’s skill
setting-dying-blow = A dying hero still hits back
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

## Homework

steps-duel = A line per step: X’s cell and life, then Z’s

# Levels and the ending

level-start = Starts on
level-points = Points left: { $left }
level-ends-on = { $hero } ends on
start-moved = The hero starts on another cell now.
duel-ending-x = Xu is left standing!
duel-ending-z = Zhu is left standing!
duel-ending-both = Both are still standing
duel-ending-neither = Both have fallen
level-points-spent = All points are spent. Lower one to raise another.
