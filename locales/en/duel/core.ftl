### Sentences for what the core reports of the duel. The page and the command both use them.

## Refused input

error-steps-missing = the number of steps is missing
error-steps-negative = the number of steps cannot be negative
error-steps-limit = over the limit on steps, which is { $limit } a case
error-case-count = this line counts the cases as { $stated }, but the file holds { $found }
error-cases-limit = over the limit of { $limit } cases in a file
error-file-steps-limit = over the limit of { $limit } steps in a file
error-hero-expected = “{ $text }” where X or Z should be
error-hero-missing = { $hero } is missing
error-hero-twice = { $hero } appears twice
error-cell-outside = cell { $text } is outside 1 to { $cells }

## How an input was read

note-case-count = Line { $line } was skipped as a count of cases. The problem’s input has no such line.
note-many-steps = Line { $line }: the problem keeps N below 1000.

## What happened

duel-start = X starts on cell { $x } and Z on cell { $z }, both facing right.
duel-fight = Step { $step }: both stand on cell { $cell }, so they fight.
duel-falls = Step { $step }: they fight on cell { $cell }, and { $hero } falls.
duel-both-fall = Step { $step }: they fight on cell { $cell }, and both fall.
duel-bounce = Step { $step }: { $hero } bounces off the wall: { $from }, { $wall }, { $to }.
duel-meet = Step { $step }: both land on cell { $cell }.
duel-cross = Step { $step }: they pass each other without fighting.
duel-walk = Step { $step }: X walks to { $x } and Z leaps to { $z }.
duel-alone = Step { $step }: { $hero } goes on alone, to cell { $cell }.
duel-still = Step { $step }: nobody is left to move.

## Known mistakes

mistake-wall-turn-first = Turns before the wall
why-wall-turn-first = The program turns round when a move would overshoot, then moves in full (18 to 16). It should bounce: 18, 19, 18.
mistake-wall-stop = Stops at the wall
why-wall-stop = The program cuts a move short on the last cell (18 to 19). It should spend the rest of the move coming back: 18, 19, 18.
mistake-fight-after-last-move = Fights after the last move
why-fight-after-last-move = The program checks for one more fight after step N. A fight belongs to the start of a step, so none follows the last move.
mistake-move-before-fight = Moves before fighting
why-move-before-fight = The program moves and then fights in each step. The fight comes first, even before the first move.
mistake-strike-in-turn = Strikes in turn
why-strike-in-turn = The program works out the second attack from life that the first has already reduced. Work out both before subtracting either.
mistake-round-attack = Rounds the attack
why-round-attack = The program rounds the attack to the nearest whole number. The fraction should be dropped.
mistake-truncate-early = Drops the fraction too early
why-truncate-early = The program drops the fraction after the first bracket. Drop it only once, at the very end.
mistake-divide-first = Divides by 100 first
why-divide-first = The program divides by 100 before multiplying, in floating point, so a result such as 29 comes out as 28.999… Use whole numbers: 5 for 0.5 and so on, and divide by 1000 last.
mistake-swapped-weights = Swaps Z’s weights
why-swapped-weights = The program gives Z’s force the weight of his skill, and the other way round. In the problem, force has 0.2 and skill 0.8.
mistake-corpse-walks = The dead keep walking
why-corpse-walks = The program keeps moving a dead hero. A body stays where it fell.
mistake-corpse-fights = The dead keep fighting
why-corpse-fights = The program makes them fight whenever they share a cell. Both must be alive too.
mistake-zero-survives = Survives at life 0
why-zero-survives = The program takes only life below 0 as death. Life of exactly 0 is death too.
mistake-life-floor = Prints 0 for negative life
why-life-floor = The program prints 0 when life is negative. Print life as it is.
mistake-one-step-more = One step too many
why-one-step-more = The program runs N + 1 steps. Check the bounds of the loop.
mistake-one-step-less = One step too few
why-one-step-less = The program runs N − 1 steps. Check the bounds of the loop.
