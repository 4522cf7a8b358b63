### What the judge tells a student of the duel. The page and the command both use it.

## The checklist

topic-steps = Steps
topic-walk = Walking
topic-wall = Walls
topic-meeting = Meeting
topic-attack = Attacks
topic-death = Death

## What the program did

duel-found-z-first = Your program goes wrong when Z’s line comes before X’s.
duel-found-layout = Your program gives another answer when the same duel is laid out like the sample.
duel-found-start = Before a single step, your program has { $hero } on { $cell } with life { $life }.
duel-found-count = With N = { $asked }, your program stops after step { $ran }.
duel-found-no-steps = With N = 0, your program does not print the heroes as they start.
hint-duel-no-steps-1 = N may be 0, and then nobody fights or moves. A do-while loop always runs once.
duel-found-move = In step { $step }, your { $hero } goes from { $from } to { $to }.
duel-found-stays = In step { $step }, your { $hero } stays on { $from }.
duel-found-life = In step { $step }, your { $hero }’s life goes from { $lifeBefore } to { $life }.
duel-found-life-same = In step { $step }, your { $hero }’s life stays at { $life }.
duel-found-fraction = After step { $step }, your { $hero }’s life is { $life }, which is not a whole number.
duel-found-no-fight = In step { $step }, your heroes do not fight.

## What the rules say

duel-rule-wild = A number this large usually comes from a variable that was never given a value.
duel-rule-start = The input has him on { $cell } with life { $life }.
duel-rule-walk = He should end on { $rightCell }.
duel-rule-outside = There is no cell { $to }. He should turn at the wall and end on { $rightCell }.
duel-rule-bounce = He should reach the last cell, bounce back, and end on { $rightCell }.
duel-rule-turn = He turns round on an end cell and nowhere else, so he should end on { $rightCell }.
duel-rule-own-way = Only { $other } is at the wall. { $hero } keeps his own direction, and ends on { $rightCell }.
duel-rule-fight = The step begins with both on { $from }, so they fight before they move.
duel-rule-apart = The step begins with { $hero } on { $from } and { $other } on { $otherCell }, so there is no fight.
duel-rule-once = Each strikes only once in a step, which leaves him { $rightLife }.
duel-rule-then-move = A fight does not change how they move. He should end on { $rightCell }.
duel-rule-attack = It should be { $rightLife }, since { $other }’s attack is { $formula }.
duel-rule-lies = With life { $rightLife } he is dead, and stays on { $rightCell }.
duel-rule-alive = With life { $rightLife } he is still alive, and walks on to { $rightCell }.
duel-rule-walks-on = { $other } is dead, but { $hero } walks on, to { $rightCell }.
duel-rule-body = Once a hero is dead nobody fights, so it should still be { $rightLife }.
duel-rule-negative = It should be { $rightLife }: life is printed even when it is negative.

## Hints

hint-duel-input-1 = Each line is letter, cell, force, skill, life. Step to just after the reading: does each variable hold its own number?
hint-duel-input-2 = Either hero may come first, so go by the letter. In C, write " %c" with a space, to skip the line break.
hint-duel-digits-1 = N can have three digits. Read it as a number, not as one character.
hint-duel-output-1 = Print X’s line and then Z’s: letter, cell, life. Cells count from 1.
hint-duel-steps-1 = Count how often your loop goes round for this N.
hint-duel-steps-2 = From 0 it needs < N, and from 1 it needs <= N. Nothing inside should change the counter or leave early.
hint-duel-walk-1 = Both start facing right, and each has a stride of his own.
hint-duel-walk-2 = Does each hero’s cell change by his own stride, the way that he faces? Is the new cell stored?
hint-duel-wall-1 = Take this step by hand, one cell at a time. Which way does he face before it, and after?
hint-duel-wall-2 = He may start on an end cell, or reach one halfway through a step. Does your program turn him in both cases, and at both ends?
hint-duel-meeting-1 = Where in a step does your program ask whether they share a cell?
hint-duel-meeting-2 = Every step is: one fight if they are on one cell, and then both move. Passing each other is no fight.
hint-duel-attack-1 = Step to the fight. What does each attack come to, and what does the formula give?
hint-duel-attack-2 = Are both attacks worked out before either life changes? Is the fraction dropped once, at the very end? Whole numbers are exact, and 0.2 is not.
hint-duel-death-1 = Find every place where your program asks whether a hero is alive.
hint-duel-death-2 = Alive means life > 0. A fight needs both alive; a move needs only that hero alive, after the fight.
