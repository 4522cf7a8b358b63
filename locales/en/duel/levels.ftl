### The duel's levels.

level-duel-1-name = Catch him up
level-duel-1-goal = Place Z so that they fight on cell 10.
level-duel-1-hint = How many steps does X need to get there? Z goes twice as far in that time.
level-duel-1-idea = Each step, X moves 1 cell and Z moves 2. Your program is a loop that does just that, N times.
level-duel-1-answer = Start Z on cell 4. After 3 steps both are on cell 10.

level-duel-2-name = Slip past
level-duel-2-goal = Place X so that they pass each other in step 5, with no fight.
level-duel-2-hint = Watch where Z is after step 4 and after step 5. X must never land on his cell.
level-duel-2-idea = Passing is no fight. Your program only asks whether the two cells are equal, once each step.
level-duel-2-answer = Start X on cell 7 or 8. In step 5 Z leaps from 13 to 11, past him.

level-duel-3-name = Off the wall
level-duel-3-goal = Place Z so that he is on cell 12 after 6 steps.
level-duel-3-hint = He walks 12 cells in all: some up to the wall, and the rest back from it.
level-duel-3-idea = A move that hits the wall bounces: 18, 19, 18. Your program must keep each hero’s direction as well as his cell.
level-duel-3-answer = Start Z on cell 14. He goes to 16, 18, 18, 16, 14 and 12.

level-duel-4-name = Saved by the bell
level-duel-4-goal = Place X so that they end on the same cell without ever fighting.
level-duel-4-hint = A fight comes at the start of a step. What if there is no next step?
level-duel-4-idea = Each step is a fight first and a move second, so no fight follows the last move. Keep that order in your loop.
level-duel-4-answer = Start X on cell 4. Both reach cell 11 with the last move.

level-duel-5-name = The underdog
level-duel-5-goal = Share out Z’s 100 points so that X falls and Z lives.
level-duel-5-hint = Look at Z’s formula. Which counts for more, force or skill? Life adds to his attack too.
level-duel-5-idea = Each hero has his own formula: Z’s skill counts four times as much as his force. Do not copy X’s weights for Z.
level-duel-5-answer = Force 0, skill 60 and life 40, for one. Z hits for 24 and takes 27.

level-duel-6-name = Down together
level-duel-6-goal = Share out X’s 160 points so that both heroes fall at once.
level-duel-6-hint = More life makes X hit harder. What is the most that he can have and still fall?
level-duel-6-idea = Both blows land together, and life 0 is death. Work out both attacks before you take away any life.
level-duel-6-answer = Life 40, with the other 120 points in force and skill. Both end on 0.

level-duel-7-name = Spare him
level-duel-7-goal = Set Z’s skill so that X is left with exactly 1 life.
level-duel-7-hint = Each point of skill adds 0.48 to Z’s attack. What becomes of the fraction?
level-duel-7-idea = The fraction is dropped, never rounded: 28.8 is 28. Multiply in whole numbers first, and divide once at the end.
level-duel-7-answer = Skill 61 or 62, for an attack of 29. Skill 60 gives 28.8, which is 28.

level-duel-8-name = A billion steps
level-duel-8-goal = Where do X and Z stand after 1,000,000,000 steps?
level-duel-8-hint = Look for the step at which both are back where they began, facing the same way as then.
level-duel-8-idea = The walk repeats every 36 steps, so only the remainder of N ÷ 36 matters. Finding a period saves a billion turns of the loop.
level-duel-8-answer = X is on cell 7 and Z on cell 13, as after step 28: the remainder of 1,000,000,000 ÷ 36.

## How an attempt ended

outcome-duel-fought-there = They fought on cell { $cell }, in step { $step }.
outcome-duel-fought-elsewhere = They fought on cell { $cell }, not { $wanted }.
outcome-duel-no-fight = All { $steps } steps went by without a fight.
outcome-duel-unwanted-fight = They met on cell { $cell }, and fought in step { $step }.
outcome-duel-passed = They slipped past each other in step { $step }.
outcome-duel-passed-mistimed = They passed each other in step { $step }, not step { $wanted }.
outcome-duel-never-passed = After { $steps } steps they had not passed each other.
outcome-duel-ended-there = { $hero } bounced off the wall and stopped on cell { $cell }.
outcome-duel-ended-elsewhere = { $hero } stopped on cell { $cell }, not { $wanted }.
outcome-duel-ended-together = Both reached cell { $cell } with the last move, too late to fight.
outcome-duel-ended-apart = No fight, but X stopped on cell { $x } and Z on cell { $z }.
outcome-duel-fell = { $hero } was hit for { $attack }, and fell.
outcome-duel-still-stands = { $hero } was hit for { $attack }, and still stands with { $life } life.
outcome-duel-last-standing = Only { $hero } is left standing, with { $life } life.
outcome-duel-both-fell = Both fell at once: X with { $x } life, and Z with { $z }.
outcome-duel-left-exactly = An attack of { $exact } took { $attack }, and left { $hero } exactly { $life } life.
outcome-duel-left-other = An attack of { $exact } took { $attack }, and left { $hero } { $life } life, not { $wanted }.
outcome-duel-both-right = Yes: X is on cell { $x }, and Z on cell { $z }.

## Refused attempts

error-points-limit = that takes { $used } points, and this level gives { $limit }
outcome-duel-not-both = X on cell { $x } and Z on cell { $z }? At least one of them is somewhere else.
