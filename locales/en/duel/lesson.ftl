### The ready lesson on the duel. lesson.json, beside its views, has the games; the core works out the answers.

lesson-duel = Read the specification carefully
lesson-duel-about = Eight predictions on which a quick reading goes wrong, and how a sample settles what the words leave open.
lesson-duel-1-question = Both face right. X walks one cell a step, and Z leaps two. Where is Z after step 1?
lesson-duel-1-reason = Z goes from 10 to 12, and X from 7 to 8. Each step moves both heroes once. So far the words are enough.
lesson-duel-1-note = A warm-up (1 min). Agree now on how the class commits: hands, fingers or paper, always before the reveal.
lesson-duel-2-question = Z is on 18, facing right, and must move two cells. The board ends at 19. Where does he land?
lesson-duel-2-reason = He spends one cell going out and one coming back: 18, 19, 18. The problem never says so. It is the only reading we found that gives the sample’s answer.
lesson-duel-2-note = Expect 16, 18 and 19 (3 min). Have someone defend each. All three are fair readings of the words; leave the dispute open until question 8.
lesson-duel-3-question = X is on 13 and Z on 16, coming towards each other. Do they fight in this next step?
lesson-duel-3-reason = A step is a fight and then a move. They land together at the end of step 7, so the fight belongs to step 8. If N were 7, it would never happen.
lesson-duel-3-note = Most will say yes (2 min). Ask which line of the loop comes first, and what the program prints for N = 7.
lesson-duel-4-question = Both stand on 14 with force 50, skill 40 and life 100. What is Z’s life after the fight?
lesson-duel-4-reason = X’s attack is 45 × 110 / 100 = 49.5. The fraction is dropped, not rounded, so Z loses 49.
lesson-duel-4-note = Give a minute to calculate (2 min). 50 means that they rounded; 54 means that they used Z’s own attack.
lesson-duel-5-question = Suppose that they meet with less life: X has 60 and Z has 70. What is X’s life after this fight?
lesson-duel-5-reason = Z strikes with the 70 that he had before the fight, not with what X’s blow leaves him. Work out both attacks, then subtract both.
lesson-duel-5-note = 40 means that X struck first (2 min). Compare it with swapping two variables: the old value has to be kept.
lesson-duel-6-question = X is on 17, heading right. Z is on 19, about to turn and leap left. Do they fight in this step?
lesson-duel-6-reason = They pass each other and never stand on one cell. The problem speaks only of sharing a cell, so do not add rules that seem natural.
lesson-duel-6-note = Quick (1 min). Ask what extra code a fight in passing would need; that the problem gives no rule for it is a clue.
lesson-duel-7-question = They start on one cell. X has life 10; Z has force 10, skill 10 and life 90. Who is alive at the end?
lesson-duel-7-reason = Z’s attack is exactly 10, and life 0 is death. The sample never shows this edge, so a program with < in place of ≤ passes it all the same.
lesson-duel-7-note = (2 min.) Ask for other edges that the sample never touches: N = 0, both falling at once, a start on cell 19.
lesson-duel-8-question = A classmate’s Z turns round first whenever a leap would overshoot. Where does this Z land?
lesson-duel-8-reason = Two cells from our Z, and the difference grows: this program prints X 11 54 and Z 10 51, while the sample says X 11 10 and Z 4 -5. When words allow several readings, run each on the sample.
lesson-duel-8-note = (2 min.) Open it in the playground and play to the end, to watch one small difference grow. The Rules tab tries each reading on the sample.
