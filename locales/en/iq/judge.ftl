### What the judge tells a student of the IQ game. The page and the command both use it.

## The checklist

topic-energy = Energy
topic-result = Who wins

## What the program did

iq-found-gesture = In turn { $turn }, your Ming shows { $given }.
iq-found-echo = Your program prints Hong’s gestures. It should print only Ming’s.
iq-found-skips = Your program plays as if Hong’s { $hong } were not in the input.
iq-found-only-one = Your program only ever prints one gesture.
iq-found-too-many = Your Ming shows more gestures than Hong has in the input.
iq-found-lacks-last = Your program leaves out Ming’s last gesture.
iq-found-stops = Your program gets no further than turn { $turn }.
iq-found-ends = Your program ends the game in turn { $turn }, with { $winner }.
iq-found-goes-on = Your program goes on after turn { $turn }.
iq-found-winner = Your program says { $winner }.
iq-found-no-winner = Your program names no winner.

## What the rules say

iq-rule-applies = Ming holds { $mingHolds } and Hong { $hongHolds }. The first rule that fits is rule { $rule }: { $ming }.
iq-rule-last = The turn that ends the game is printed too.
iq-rule-skipped = She shows it in turn { $turn }, and it counts like any other gesture.
iq-rule-goes-on = Nobody has been hit, and Hong has more gestures in the input.
iq-rule-open = In this game Hong overspends or two attacks are equal, and the problem is silent on both. So it does not count against you.

## Hints

hint-iq-input-1 = Step through the cutting of the string. Does every one of Hong’s gestures come out, whole and in order?
hint-iq-input-2 = IQ is 2 characters and every other gesture is 7. The line can be hundreds of characters long.
hint-iq-output-1 = The first line is all of Ming’s gestures, run together. The second is MING or HONG.
hint-iq-output-2 = Print Ming’s gesture first, and only then see whether the game is over.
hint-iq-choice-1 = Go down Ming’s six rules beside your code. Are they all there, in that order, with those numbers?
hint-iq-choice-2 = Turns count from 1, only the first rule that fits is used, and Ming chooses before this turn changes anyone’s energy.
hint-iq-energy-1 = Step through the turns, and watch your two energies beside the right run. In which turn do they first differ?
hint-iq-energy-2 = Both start at 0. In every turn, the first ones too, each gains or pays once, for their own gesture.
hint-iq-gesture = Look at what { $gesture } does to the energy.
hint-iq-result-1 = Follow just these two gestures through your code for who is hit.
hint-iq-result-2 = An attack hits IQ, a lower attack or a lower defence. The first hit decides the game, whatever comes after.
