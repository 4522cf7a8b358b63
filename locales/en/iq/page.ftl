### Sentences of the page for the IQ game.

## The frame

route-iq = IQ game

## The timeline and the keys

position-turn = Turn { $at } / { $length }
position-turn-open = Turn { $at }
key-gesture = Show a gesture, in the order of the buttons

## Predicting

choice-ming = Ming
choice-hong = Hong
choice-undecided = Nobody yet
ask-ming = What does Ming show next?
ask-winner = Who wins?
ask-fewest = How many more turns does Hong need to win? (0 if she cannot.)
ask-opening = Which gesture lets Hong win soonest?
ask-sound = Which gesture gives nothing away to a perfect opponent?

## Playing it

ming = Ming
hong = Hong
name-ming = Ming · bot
name-solver = Ming · solver
name-hong = Hong · you
energy = energy { $energy }
energy-owed = energy { $energy }, in debt
iq-picture = Ming holds { $ming } energy and Hong { $hong }.
iq-start = Nobody has energy yet. Ming has already chosen his first gesture.
iq-over = This game is over; only the ghost plays on.
iq-ming-wins = { $what } Ming wins.
iq-hong-wins = { $what } Hong wins.
iq-ghost = The ghost Ming shows { $ming } and holds { $energy }: { $result }
iq-program = Your program: Ming shows { $ming } and holds { $mingEnergy }; Hong shows { $hong } and holds { $hongEnergy }
hand = Your gesture for the next turn, in place of whatever follows
hand-over = The game is over. Step back to try another gesture.
log-turn = Turn
log-ming-energy = His energy
log-hong-energy = Her energy
log-because = Because
log-result = Result
overspent = { $energy } ! overspent
because-none = no rule fits
because-mix = drawn
result-calm = no attack
result-cancel = they cancel
result-ming-blocks = Ming blocks
result-hong-blocks = Hong blocks
result-ming-kills = Ming wins
result-hong-kills = Hong wins
why-ming = Ming sees only earlier turns, and takes the first rule that fits.
why-solver = The solver sees only the energies, and draws from the best mix for them.
why-overspent = { $player } could not afford that gesture. What comes of that is an assumed point: see Rules.
ming-committed = Ming has committed to turn { $turn }.
peek = Peek
when-1 = It is turn { $at }
when-2 = It is turn { $at }
when-3 = Turn { $at }, and Hong just charged
when-4 = I hold { $at } or more
when-5 = Hong holds { $at } or more
when-5-exactly = Hong holds exactly { $at }
when-6 = Otherwise
iq-brief = IQ gains 1 energy. Costs: { $costs }.
play-live = Play Hong live
against-ming = Play against Ming
against-solver = Play against the solver
differs-solver = Ming is played by the solver, not by his six rules
example-debt = Ming in debt
example-grenade = A grenade beats his guard
example-cancel = Equal attacks
example-readings = Two readings, two games
gestures-and-costs = Gestures and their costs
preset-ours = Our reading
preset-schoolyard = Schoolyard
preset-simple = Simple
setting-allowed = { $gesture } allowed
setting-cost = Cost of { $gesture }
setting-defence-cost = A defence costs
setting-defence-cost-always = always
setting-defence-cost-on-block = only when it blocks
setting-defence-cost-never = never (a known mistake)
setting-cover = A defence stops
setting-cover-and-lower = its own level and lower
setting-cover-own-level = its own level only
setting-overspend = On overspending
setting-overspend-debt = energy goes below zero
setting-overspend-floor = energy stops at zero
setting-overspend-skip = Ming skips the rule
setting-play-on = Ming answers every gesture, even after a kill
setting-exactly = Rule 5 wants exactly that much energy
setting-peeks = { mistake-peeks }
setting-order = The order of Ming’s rules
setting-rule = Rule { $rule } in use
setting-rule-at = Threshold of rule { $rule }
setting-rule-do = Gesture of rule { $rule }
rule-up = Try rule { $rule } earlier
improve-ming = Beat Ming, then improve him
beat-ming = Beat Ming
wins =
    This Ming can be beaten in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, in { $ways ->
        [one] 1 way
        [4294967295] billions of ways
       *[other] { $ways } ways
    }.
wins-none = This Ming cannot be beaten by anyone who pays for what they show.
wins-listed = These are the first { $count }.
solved = The game, solved
matrix = Turn { $turn }: Hong (rows) holds { $hong } and Ming (columns) { $ming }. With the best mixes shown, it is worth { $value } to her. A is ATTACK and D is DEFEND.
matrix-label = This turn’s payoffs
values = The value to Hong at each pair of energies, hers down and his across. A win is 1, a loss −1 and endless play 0.
values-label = Values by energy

## Homework

steps-iq = A line per turn: Ming’s gesture; then, if you like, his energy, Hong’s gesture and hers
