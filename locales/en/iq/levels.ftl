### The IQ game's levels.

level-iq-1-name = Beat Ming
level-iq-1-goal = As Hong, beat Ming within 5 turns with just one ATTACK1 (only he may overspend).
level-iq-1-hint = He grows wary when you have 2 energy. In which turn does he dare to charge?
level-iq-1-idea = Ming takes the first rule that fits, so you can tell each gesture before he shows it. In a program that is a chain of if and else if.
level-iq-1-answer = IQ, DEFEND1, IQ, ATTACK1, for one. In turn 4 you have only 1 energy, so he charges.

level-iq-2-name = Mend Ming
level-iq-2-goal = Change Ming’s rules so that your win fails and he never overspends.
level-iq-2-hint = In which turn does your attack land? Which rule could make him guard then, and could he pay?
level-iq-2-idea = One changed rule changes his energy in every later turn. So your program must update both energies each turn, after he has chosen.
level-iq-2-answer = Against IQ, DEFEND1, IQ, ATTACK1, change the 2 in rule 5 to 1: he guards in turn 4.

level-iq-3-name = Quick off the mark
level-iq-3-goal = Beat Pip within 3 turns (DEFEND1 is free from now on).
level-iq-3-hint = Watch his energy. What does he show as soon as he has some?
level-iq-3-idea = He goes by his own energy alone. A program keeps that in a variable, and changes it after every gesture.
level-iq-3-answer = IQ, DEFEND1, ATTACK1. Block his attack, and hit him as he charges again.

level-iq-4-name = One step behind
level-iq-4-goal = Beat Momo within 6 turns.
level-iq-4-hint = In the log, compare each of his gestures with yours from the turn before.
level-iq-4-idea = He goes by your last gesture, never the one that you are showing now. A program must save it for the next turn, and not peek.
level-iq-4-answer = IQ, DEFEND1, IQ, ATTACK2. With no energy left he can only show DEFEND1.

level-iq-5-name = Pick your moment
level-iq-5-goal = Beat Toby with ATTACK3 within 8 turns.
level-iq-5-hint = Play two different games. Does he do anything differently?
level-iq-5-idea = He goes by the turn’s number, and repeats every 4 turns. A program counts the turns, as Ming’s first three rules need.
level-iq-5-answer = IQ, DEFEND1, IQ, IQ, ATTACK3. He attacks only in turns 2 and 6.

level-iq-6-name = Being watched
level-iq-6-goal = Beat Benny with ATTACK3 within 8 turns.
level-iq-6-hint = How much energy did you have each time he attacked?
level-iq-6-idea = He goes by your energy. Ming’s rule 5 does too, so your program must count Hong’s energy as well as his own.
level-iq-6-answer = IQ, IQ, DEFEND1, IQ, ATTACK3. He wastes his energy on an attack, and cannot pay for DEFEND3.

level-iq-7-name = Outwit him
level-iq-7-goal = Beat Sam with ATTACK3 within 8 turns.
level-iq-7-hint = He sees your ATTACK3 coming. Can he pay to stop it twice running?
level-iq-7-idea = When several rules fit, the first one decides. Write Ming’s rules in their order, or he becomes another player.
level-iq-7-answer = IQ, DEFEND1, IQ, IQ, DEFEND1, ATTACK3. Wait one turn while he wastes his DEFEND3.

level-iq-8-name = Best play
level-iq-8-goal = Beat the robot, which plays perfectly, within 30 turns.
level-iq-8-hint = Charge when he has no energy to attack with. The rest takes luck, so try again.
level-iq-8-idea = That win took luck: he has no habit, and draws each gesture by chance at the best odds. Over many games, nobody beats him more often than they lose.
level-iq-8-answer = No line wins every time. With the level’s first seed, IQ, DEFEND1, ATTACK1 wins.

## The opponents. Line k of a habit is its rule k.

opponent-hothead = Pip
habit-hothead-rules =
    If he has any energy: ATTACK1
    Otherwise: IQ
opponent-copycat = Momo
habit-copycat-rules =
    If you just showed IQ and he has energy: ATTACK1
    If you just showed IQ and he has none: DEFEND1
    If he can pay for it: your last gesture
    Otherwise: IQ
opponent-drummer = Toby
habit-drummer-rules =
    In turns 1, 3, 5, 7…: IQ
    In turns 2, 6, 10…: ATTACK1
    In turns 4, 8, 12…: DEFEND2
opponent-turtle = Benny
habit-turtle-rules =
    If you have 3 energy or more and he can pay: DEFEND3
    If you have 2 and he can pay: ATTACK1
    If you have 1: DEFEND1
    Otherwise: IQ
opponent-fox = Sam
habit-fox-rules =
    If you have 3 energy or more and he can pay: DEFEND3
    If you just defended and he can pay: ATTACK2
    If he has energy, and no less than you: ATTACK1
    Otherwise: IQ

## How an attempt ended

outcome-iq-hit = In turn { $turn }, your { $hong } beat his { $ming }.
outcome-iq-was-hit = In turn { $turn }, his { $ming } beat your { $hong }.
outcome-iq-wrong-finisher = You hit him with { $hong }. Now do it with { $wanted }, which this level asks for.
outcome-iq-out-of-turns = All { $turn } turns are gone, and nobody was hit.
outcome-iq-still-wins = Your { $hong } still beats Ming’s { $ming } in turn { $turn }.
outcome-iq-on-credit = Your win fails, but Ming cannot pay for his { $ming } in turn { $turn }.
outcome-iq-mended = Your win no longer works. This Ming can still be beaten another way, in { $turns } turns.
outcome-iq-unbeatable = Your win no longer works, and nobody who pays for their gestures can beat this Ming.

## Refused attempts

error-unaffordable = in turn { $turn } you cannot pay for { $gesture }
error-not-a-win = these gestures do not beat Ming, so there is nothing to mend
outcome-iq-missed = In turn { $turn }, his { $ming } stopped your { $hong }. You get only one attack.
