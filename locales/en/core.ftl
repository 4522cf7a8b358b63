### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = line { $line }: { $cause }
at-column = line { $line }, column { $column }: { $cause }
in-file = { $file }: { $cause }
error-too-large = over the limit of { $mib } MiB
error-too-many-files = over the limit of { $limit } hand-ins
error-binary = not a text file
error-encoding = not UTF-8, UTF-16, GBK or Big5 text
error-empty = empty
error-unopened = damaged, locked or encrypted
error-not-number = “{ $text }” is not a number
error-not-whole = { $text } is not a whole number
error-rounded = { $text } may have been rounded; write it out in full
error-out-of-range = { $name } must be { $min } to { $max }, not “{ $text }”
error-row-length =
    { $found ->
        [one] 1 number
       *[other] { $found } numbers
    } where { $needed ->
        [one] 1 is
       *[other] { $needed } are
    } needed
error-steps-missing = the number of steps is missing
error-steps-negative = the number of steps cannot be negative
error-steps-limit = over the limit on steps, which is { $limit } a case
error-cases-limit = over the limit of { $limit } cases in a file
error-file-steps-limit = over the limit of { $limit } steps in a file
error-hero-expected = “{ $text }” where X or Z should be
error-hero-missing = { $hero } is missing
error-hero-twice = { $hero } appears twice
error-cell-outside = cell { $text } is outside 1 to { $cells }
error-overflow = under these rules the numbers overflow
error-no-gestures = no gestures
error-not-gesture = not a gesture; { $nearest } is the nearest to “{ $text }”
error-attack-level = attacks have levels 1 to 3
error-defence-level = defences have levels 1 to 3
error-gesture-off = { $gesture } is switched off in these rules
error-gestures-limit = over the limit of { $limit } gestures
error-after-ending = nothing may follow the winner
error-no-board = no numbers to make a board of
error-size-limit = over the limit on N, which is { $limit }
error-size-zero = N must be at least 1
error-empty-cell = an empty cell
error-negative = a count cannot be negative
error-count-limit = { $text } is over the limit of { $limit } zombies in a cell
error-row-count =
    { $found ->
        [one] 1 row
       *[other] { $found } rows
    } where { $needed ->
        [one] 1 is
       *[other] { $needed } are
    } needed
error-row-lost-to-title = this does not begin with a number, so it was skipped as a title; the table is then one short of its { $needed } rows
error-two-readings = this reads two ways: as a { $separated }×{ $separated } board if commas separate numbers, and as another { $grouped }×{ $grouped } board if they mark thousands. Separate numbers with spaces, and leave out thousands marks
error-pick-taken = { $pick } is already taken
error-not-rules = not a Leitai rules file, which begins “leitai-rules 1” and then names its game
error-newer-version = version “{ $text }” needs a newer Leitai
error-other-game = these rules are for another game ({ $text })
error-unknown-setting = there is no setting “{ $text }”
error-bad-choice = { $name } cannot be “{ $text }”; it can be { $choices }
error-step-line = not a step; write one like “X 8 100 Z 12 100” for the duel, or “IQ 1 ATTACK1 0” for the IQ game
error-student-twice = { $text } is listed twice
error-no-student-number = no student number
bad-student-number = “{ $text }” is not a student number, which has digits and perhaps letters

## How an input was read

note-title = Line { $line } was skipped as a title: “{ $text }”.
note-more-titles = Further title lines skipped: { $count }.
note-thousands = Commas were read as thousands marks.
note-labels = { $n }×{ $n }, labels skipped.
note-bare = { $n }×{ $n }, with no line for N.
note-many-steps = Line { $line }: the problem keeps N below 1000.
note-large-board = N is { $n }; the problem stops at 1000.
note-large-count = A cell holds { $max }; the problem stops at 1000.
note-ignored =
    { $count ->
        [one] 1 gesture after the end was ignored.
       *[other] { $count } gestures after the end were ignored.
    }

## What happened

case-number = Case { $case }
duel-start = X starts on cell { $x } and Z on cell { $z }, both facing right.
duel-fight = Step { $step }: both stand on cell { $cell }, so they fight.
duel-falls = Step { $step }: they fight on cell { $cell }, and { $hero } falls.
duel-both-fall = Step { $step }: they fight on cell { $cell }, and both fall.
duel-bounce = Step { $step }: { $hero } bounces off the wall: { $from }, { $wall }, { $to }.
duel-meet = Step { $step }: both land on cell { $cell }.
duel-cross = Step { $step }: they pass each other, which is no fight.
duel-walk = Step { $step }: X walks to { $x } and Z leaps to { $z }.
duel-alone = Step { $step }: { $hero } goes on alone, to cell { $cell }.
duel-still = Step { $step }: nobody is left to move.
iq-calm = Turn { $turn }: Ming shows { $ming } and Hong { $hong }. Nobody attacks.
iq-cancel = Turn { $turn }: Ming’s { $ming } and Hong’s { $hong } cancel out.
iq-ming-blocks = Turn { $turn }: Ming’s { $ming } stops Hong’s { $hong }.
iq-hong-blocks = Turn { $turn }: Hong’s { $hong } stops Ming’s { $ming }.
iq-ming-kills = Turn { $turn }: Ming’s { $ming } beats Hong’s { $hong }.
iq-hong-kills = Turn { $turn }: Hong’s { $hong } beats Ming’s { $ming }.

## Marking

verdict-accepted = Right
verdict-other-reading = Another reading
verdict-wrong = Wrong
verdict-unreadable = Unreadable
status-missing = Missing
status-duplicate = Duplicate
status-unlisted = Not on the list
column-student = Student
column-name = Name
column-file = File
column-status = Hand-in
column-verdict = Verdict
column-explanation = Explanation
column-mistake = Mistake
column-certain = Students
column-possible = Ambiguous
difference-differs = The answer to case { $case } is not the expected one.
difference-stops-short = The output stops before case { $case }.
difference-goes-on = The output has an answer for case { $case }, but the input has no such case.
expected = Expected
got = Your output
with-mistake = With this mistake
small-input = A small input that shows it
probe = To tell them apart, run the program on this input
parts-at = It first goes another way at step { $step }.
fits =
    { $count ->
        [one] One known mistake, or pair of mistakes, gives exactly this output.
       *[other] { $count } explanations give exactly this output.
    }
fits-none = No known mistake, alone or paired, gives this output, so we will not guess. Print a line per step to find where it first goes wrong.
unexplained = No known mistake
or = {" or "}
other-reading-of = This follows from another reading of a point that the problem leaves open: { $point }.
uncaught = No case in this set can catch: { $mistake }.
no-fair-case = Under these rules, every case found is undecided or depends on a reading.
steps-right = Right up to step { $step } of { $length }.
steps-wrong = Step { $step } (line { $line }) is the first wrong one: “{ $got }” should be “{ $expected }”.
steps-beyond = Line { $line } goes on after step { $step }, the last.

## Points that the IQ problem leaves open

point-defence-cost = When a defence costs energy
point-defend3-cost = What DEFEND3 costs
point-cover = Which attacks a defence stops
point-overspend = What comes of overspending
point-play-on = Where Ming’s output ends
point-exactly = When Ming fears Hong’s energy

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
why-truncate-early = The program drops the fraction of the weighted sum before multiplying. Drop it once, at the very end.
mistake-divide-first = Divides by 100 first
why-divide-first = The program divides by 100 before multiplying, in floating point, so a result such as 29 comes out as 28.999… Use integers, with the weights in tenths, and divide last.
mistake-swapped-weights = Swaps Z’s weights
why-swapped-weights = The program gives Z’s force the weight of his skill, and the other way round. In the problem, force has 0.2 and skill 0.8.
mistake-corpse-walks = The dead keep walking
why-corpse-walks = The program keeps moving a dead hero. A body stays where it fell.
mistake-corpse-fights = The dead keep fighting
why-corpse-fights = The program fights whenever the cells match. A fight needs both heroes alive.
mistake-zero-survives = Survives at life 0
why-zero-survives = The program takes only life below 0 as death. Life of exactly 0 is death too.
mistake-life-floor = Prints 0 for negative life
why-life-floor = The program prints 0 when life is negative. Print life as it is.
mistake-one-step-more = One step too many
why-one-step-more = The program runs N + 1 steps. Check the bounds of the loop.
mistake-one-step-less = One step too few
why-one-step-less = The program runs N − 1 steps. Check the bounds of the loop.
mistake-peeks = Ming peeks
why-peeks = The program counts Hong’s gesture of this turn into her energy before Ming chooses. He may see only earlier turns.
mistake-guard-before-grenade = Guards before the grenade
why-guard-before-grenade = The program tries “Hong holds 2” before “Ming holds 3”. Turn 8 of the sample shows that the grenade comes first.
mistake-free-defence = Defends for free
why-free-defence = The program never takes energy for a defence. In the sample, DEFEND1 and DEFEND2 take 1 each.
mistake-no-third-turn-guard = No guard on turn 3
why-no-third-turn-guard = The program leaves out the rule for turn 3: if Hong’s second gesture was IQ, Ming shows DEFEND2.
