### The ready lesson on the duel. lesson.json, beside its views, has the games and the answers’ sources.

lesson-duel = Read the problem carefully
lesson-duel-about = Eight questions that are easy to get wrong if you read too fast. Where the problem is unclear, the sample decides.
given-steps = Steps still to play: { $left }.
lesson-duel-1-question = Z is on 6, facing right. Where is he after one step?
lesson-duel-1-reason = In one step Z moves two cells, and X moves one. Both move in every step.
lesson-duel-1-note = A warm-up (1 min). Agree that everyone raises a hand before the reveal. Those who chose 7 think that a step is one cell.
lesson-duel-2-question = Z is on 18, facing right. He moves two cells, one after the other. Where does he land?
lesson-duel-2-reason = One cell out, one cell back. The problem never says so, but the other ways do not give the sample’s answer. When the words are unclear, try each meaning on the sample.
lesson-duel-2-note = (3 min.) Have someone defend each choice. Turning first (16) prints X 11 54 and Z 10 51, not the sample. The game’s Rules tab tries each one.
lesson-duel-3-question = X walks right from 17. Z turns on 19 and leaps left, over him. Do they fight in this step?
lesson-duel-3-reason = They only pass each other. The problem has no rule for that, so do not add one, however natural it seems.
lesson-duel-3-note = Quick (1 min). Ask how much more code a fight in passing would need.
lesson-duel-4-question = N is 1. X is on 6 and Z on 5, both facing right. Is there a fight?
lesson-duel-4-reason = A step is a fight first and a move after. They land together on 7, but that fight would belong to step 2, and there is no step 2.
lesson-duel-4-note = Most will say yes (2 min). Ask which line of the loop comes first.
lesson-duel-5-question = They stand on the same cell. What is Z’s life after the fight?
lesson-duel-5-reason = X’s attack is 45 × 110 / 100 = 49.5. The fraction is dropped, not rounded, so Z loses 49.
lesson-duel-5-note = Give a minute to calculate (2 min). Those who chose 50 rounded, 54 used Z’s own attack, and 55 forgot the + 10.
lesson-duel-6-question = This time X has life 60 and Z has 70. What is X’s life after the fight?
lesson-duel-6-reason = Z strikes with the 70 that he had before the fight: 42 × 80 / 100 gives 33. Work out both attacks first, and only then subtract.
lesson-duel-6-note = (2 min.) Those who chose 40 let X strike first. It is like swapping two variables: the old value has to be kept.
lesson-duel-7-question = Z fell in step 1, and N is 3. What does the program print for him?
lesson-duel-7-reason = He stays where he fell, and his life is printed as it is. The loop goes on, but only for X.
lesson-duel-7-note = (2 min.) Those who chose B kept moving the dead. Ask where the test for being alive must go.
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    Nothing
lesson-duel-8-question = They start on the same cell, and X has life 10. Who is alive at the end?
lesson-duel-8-reason = Z’s attack is exactly 10, and life 0 is death. The sample never shows this, so a program with < in place of <= passes it all the same.
lesson-duel-8-note = (2 min.) Ask for other cases that the sample never shows: N = 0, both falling at once, a start on cell 19.
