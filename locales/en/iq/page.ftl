### Sentences of the page for the IQ game.

## The frame

route-iq = IQ game

## The timeline and the keys

position-turn = Turn { $at } / { $length }
position-turn-open = Turn { $at }
key-gesture = Choose a gesture while playing, in the order of the buttons

## Predicting

choice-ming = Ming
choice-hong = Hong
choice-undecided = Nobody yet
choice-never = Never (0)
ask-ming = What does Ming show next?
ask-winner = Who wins?
ask-fewest = How many more turns does Hong need to win? (0 if she cannot.)
ask-opening = What should Hong show to win soonest?
ask-sound = Against someone who never slips, what can Hong safely show?

## Playing it

ming = Ming
hong = Hong
energy = Energy { $energy }
iq-picture = Ming has { $mingEnergy } energy and Hong has { $hongEnergy }.
iq-picture-turn = Ming shows { $ming } and has { $mingEnergy } energy. Hong shows { $hong } and has { $hongEnergy }.
iq-start = Both start with no energy.
iq-over = The first game is over, but the other goes on.
iq-ming-wins = { $what } Ming wins.
iq-hong-wins = { $what } Hong wins.
log-turn = Turn
log-ming-energy = Energy
log-hong-energy = Energy
log-because = Why Ming chose it
log-result = Result
overspent = { $energy } (too little)
because-none = No rule fits
because-mix = Best play, drawn at random
because-chosen = His own choice
result-calm = no attack
result-cancel = they cancel
result-ming-blocks = Ming blocks
result-hong-blocks = Hong blocks
result-ming-kills = Ming wins
result-hong-kills = Hong wins
why-ming = Ming knows only the earlier turns. He reads his rules from the top, and takes the first that fits.
why-solver = The robot plays as well as anyone can. It looks only at the two energies, and picks at random, with the best chance for each gesture.
why-human = Ming chooses first, while Hong looks away. Then Hong chooses, and both gestures are shown together. Keys 1 to 7 are the hardest to spy on.
brief-ming = Ming takes the first rule that fits:
ming-decided = Your opponent has already chosen for turn { $turn }.
peek = Peek
when-1 = It is turn { $at }
when-2 = It is turn { $at }
when-3 = Turn { $at }, after Hong’s IQ
when-4 = I have { $at } or more
when-5 = Hong has { $at } or more
when-5-exactly = Hong has exactly { $at }
when-6 = Otherwise
against-ming = Play Ming
differs-solver = A robot that plays perfectly takes Ming’s place
differs-human = A second player chooses for Ming
example-debt = Ming goes below zero
example-grenade = ATTACK3 breaks his defence
example-cancel = Equal attacks cancel
example-readings = Two interpretations, two games
gestures-and-costs = Gestures and the energy they cost
preset-ours = Our interpretation
preset-schoolyard = Schoolyard
preset-simple = Simple
setting-allowed = { $gesture } is allowed
without-gesture = No { $gesture }
without-rule = No rule { $rule }
setting-cost = Cost of { $gesture }
setting-defence-cost = A defence costs energy
setting-defence-cost-always = every time
setting-defence-cost-on-block = only when it blocks
setting-defence-cost-never = never (a common mistake)
setting-cover = A defence stops
setting-cover-and-lower = its own level and lower
setting-cover-own-level = its own level only
setting-overspend = With too little energy
setting-overspend-debt = it goes below zero
setting-overspend-floor = it stops at zero
setting-overspend-skip = Ming skips that rule
setting-play-on = Ming goes on to the end of the input, even after a hit
setting-exactly = Rule 5 means “exactly”, not “or more”
setting-peeks = { mistake-peeks }
setting-order = The order of Ming’s rules
setting-rule = Ming uses rule { $rule }
setting-rule-at = The number in rule { $rule }
setting-rule-do = What rule { $rule } shows
rule-up = Try rule { $rule } earlier
improve-ming = Change his rules to make him stronger
wins =
    This Ming can be beaten in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, in { $ways ->
        [one] 1 way
        [4294967295] billions of ways
       *[other] { $ways } ways
    }.
wins-none = This Ming cannot be beaten, unless you spend energy that you do not have.
solved = Best play, in numbers
matrix = Turn { $turn }: Hong (rows) has { $hong } energy and Ming (columns) has { $ming }. The percentages say how often each should show a gesture; Hong then scores { $value } on average. A is ATTACK and D is DEFEND.
matrix-none = On turn { $turn } both can only show IQ, so there is nothing to choose.
matrix-label = Hong’s score for each pair of gestures
values = Hong’s average score when both play their best: her energy is down the left, and Ming’s along the top. A win scores 1, a loss −1 and an endless game 0.
values-label = Hong’s score for each pair of energies

## Homework

steps-iq = A line per turn: Ming’s gesture; then, if you like, his energy, Hong’s gesture and hers

## Watching and playing

modes = Watch or play
watch-sample = Watch the sample
two-players = Two players
take-over = Take over from here
prompt-watch = Both show at once. A hit wins.
prompt-you = You are Hong. What do you show?
prompt-again = Try another gesture from here?
prompt-over = Game over. Step back to try again.
prompt-ming = Ming, choose. Hong, look away!
prompt-hand-over = Ming has chosen in secret.
prompt-hong = Hong, what do you show?
hand-over = Pass to Hong
kind-costs = energy { $costs }
kind-iq = Charges up
kind-attack-and-lower = Attack: beats IQ and any lower level
kind-attack-own-level = Attack: beats IQ, a lower attack or the wrong defence
kind-defend-and-lower = Defence: stops its own level or lower
kind-defend-own-level = Defence: stops its own level only

## In the picture

turn-next = Turn { $turn } is next
rule-used = Rule { $rule }: { $when }
run-over = This game is already over
run-silent = Nothing printed for this turn
tape-input = Input
tape-output = Output
tape-start = Hong’s gestures, run together. Start cutting at index i.
tape-cut = It starts with { $letter }, so cut off { $count } characters: i += { $count }
tape-spoken = Last cut from the input: { $pieces }. Uncut, from index { $index }: { $rest }
debt = { $who } The problem does not say what happens when energy runs short, so here { $result }.
debt-ming = Ming follows his rules without checking that he can pay.
debt-input = { $player }’s gestures are played as given.
debt-negative = it goes below zero
debt-floor = it stops at zero
debt-you = { $note } You must pay as you go, or you would never need IQ.

# Levels, other opponents and the ending

level-mend = Change Ming’s rules, and then play your win against him.
level-his-rules = How { $name } chooses
opponent-best = The robot
log-opponent = Opponent
differs-habit = { $name } plays in Ming’s place
why-habit = He reads his rules from the top, and takes the first that fits.
prompt-won = Well played! Another game?
bout-calm = Turn { $turn }: { $name } shows { $his }, and Hong { $hers }.
bout-cancel = Turn { $turn }: both show { $his }, and the attacks cancel.
bout-ming-blocks = Turn { $turn }: { $name } stops Hong’s { $hers } with { $his }.
bout-hong-blocks = Turn { $turn }: { $name } shows { $his }, and Hong stops it with { $hers }.
bout-ming-kills = Turn { $turn }: { $name } beats Hong’s { $hers } with { $his }.
bout-hong-kills = Turn { $turn }: { $name } shows { $his }, and Hong beats it with { $hers }.
iq-ending-winner = { $name } wins!
iq-ending-undecided = Nobody has won
cost-free = free
