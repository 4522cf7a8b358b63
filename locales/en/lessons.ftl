### The three ready lessons. www/lessons/builtin.json has their games; the core works out the answers.

## The duel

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

## The IQ game

lesson-iq = Decide without seeing the future
lesson-iq-about = Follow a bot that knows only the past, beat it, mend it, and find out why good play sometimes needs dice.
lesson-iq-1-question = Both charged on turn 1, and hold 1 energy. By his rules, what does Ming show on turn 2?
lesson-iq-1-reason = He reads his list from the top, and takes the first rule that fits. On turn 2 that is rule 2, whatever Hong does.
lesson-iq-1-note = Play two rounds by hand with a student first (2 min), so that everyone feels that gestures come at the same moment.
lesson-iq-2-question = Each holds 1. Hong is about to charge, which will give her 2. What does Ming show on turn 4?
lesson-iq-2-reason = When he chooses, she still holds 1, so rule 5 does not fit. Her gesture is in the input, but it is his future. A program must choose first and update afterwards.
lesson-iq-2-note = The heart of the lesson (3 min). DEFEND2 is the answer of a program that peeks. Ask which two lines of code would be in the wrong order.
lesson-iq-3-question = Now each holds 2. What does Ming show on turn 5?
lesson-iq-3-reason = Her 2 energy is now part of the past, so rule 5 fits. It is the same fact as before, known one turn later.
lesson-iq-3-note = Quick (1 min). Set it beside the last question: what changed is what he may know.
lesson-iq-4-question = Ming holds 3 and Hong holds 2, so two rules fit. What does he show on turn 8?
lesson-iq-4-reason = The first rule that fits wins, so the order is part of the program. The problem lists these two the other way round; only its sample shows which comes first.
lesson-iq-4-note = (2 min.) Link it to if and else if: when conditions overlap, their order decides.
lesson-iq-5-question = You are Hong, you know his rules, and you pay for what you show. How few turns do you need to win?
lesson-iq-5-reason = He cannot see your future, but you can compute his. He guards on turn 2, and on turn 3 if you have saved up, so turn 4 is your first chance. A search finds seven such wins.
lesson-iq-5-note = Pairs, on paper (3 min). Explore, “Beat Ming”, lists all seven. It is a breadth-first search over the turn and the two energies.
lesson-iq-6-question = Turn 2 is next, and you hold 1. Which gesture keeps a win on turn 4 within reach?
lesson-iq-6-reason = More than one does. Since Ming never varies, every line that works once works every time: a fixed rule is a promise to your opponent.
lesson-iq-6-note = (1 min.) Several answers are accepted. Ask two students who chose differently to finish their lines.
lesson-iq-7-question = A new Ming attacks whenever he holds 1, and otherwise charges. How few turns do you need now? (0 if you cannot win.)
lesson-iq-7-reason = You must match each of his attacks or pay to block it, so you never get ahead. The search runs out of positions, which proves that he cannot lose. Two rules do better than six.
lesson-iq-7-note = (2 min.) He is safe only because defences cost energy. Ask what would happen if DEFEND1 were free, which leads to the last question.
lesson-iq-8-question = Now the only defence is DEFEND1, it is free, and each holds 1 against a perfect opponent. Which gesture gives nothing away?
lesson-iq-8-reason = All three, but only when mixed at random: attack beats charging, charging gains on defence, and defence gains on attack. When neither can see the future, the best plan is one that cannot be foreseen.
lesson-iq-8-note = (2 min.) Compare it with rock, paper, scissors. The panel shows the mix; Explore has the matrix behind it.

## The zombie grid

lesson-zombies = Why greedy is right
lesson-zombies-about = Try the greedy ideas that fail, find the one that works, and prove it by swapping two picks.
lesson-zombies-1-question = You open by picking 2. Your wave runs along row 2 and column 2. How many zombies die?
lesson-zombies-1-reason = Only the cell where the row and the column cross is hit twice. The others are hit once, and wait for a second number.
lesson-zombies-1-note = (1 min.) Many will add up the whole row and column. Keep that sum in mind: it comes back in question 5.
lesson-zombies-2-question = You own 2, and Billy took 1. Now you pick 3. How many zombies does this pick kill?
lesson-zombies-2-reason = Cell (3, 3), and the two cells that 3 shares with your 2: 1 + 2 + 3. A cell whose numbers have different owners is lost to both.
lesson-zombies-2-note = (2 min.) This is the problem’s own sample game. It ends 7 to 4; ask whether winning by 3 is the best that can be done.
lesson-zombies-3-question = Start again. Which first pick guarantees you the largest margin?
lesson-zombies-3-reason = Opening with 1 guarantees a margin of 9. But 1 has both the largest diagonal cell and the most kills now, so we do not yet know why it is best.
lesson-zombies-3-note = (2 min.) There are only six games, so the class can try them all. Write their guesses at a general rule on the board.
lesson-zombies-4-question = On this board, picking 1 kills five at once. Which first pick is best?
lesson-zombies-4-reason = If you take 1, Billy takes 3 and you win by only 4. Taking 3 forces him to take 2, and you still get 1. A pick also counts for what it denies.
lesson-zombies-4-note = (2 min.) Cross out “largest diagonal” and “most kills now”. One small counterexample is enough to end a greedy idea.
lesson-zombies-5-question = Call a number’s row plus its column its total. What is the total of 3?
lesson-zombies-5-reason = Give half of each cell to each of its numbers. Own both and you have it whole; own one, and your half cancels Billy’s. So a number is worth half its total, whatever else is picked.
lesson-zombies-5-note = The key step (3 min). Row 3 is empty, yet 3 is the best pick, which ends “largest row”. A diagonal cell counts twice in its total.
lesson-zombies-6-question = Here are the totals. If both always take the largest, what is the final margin?
lesson-zombies-6-reason = Yours less Billy’s, halved: (33 − 30 + 28 − 23) / 2 = 4. Count the killed cells, and you get the same.
lesson-zombies-6-note = (2 min.) Have half the class count cells and half use totals. 8 means that they forgot to halve.
lesson-zombies-7-question = The totals are sorted. Could a player ever gain by taking a smaller total first?
lesson-zombies-7-reason = The other then takes the larger one: the two swap owners and nothing else changes. The margin moves by their difference, against the one who strayed. This is an exchange argument.
lesson-zombies-7-note = Discuss (2 min). Open it in the playground to step through more swaps. Explore compares the work of greedy and of full search.
lesson-zombies-8-question = The totals are 10, 10 and 2. Which first pick reaches the best margin?
lesson-zombies-8-reason = Any of them, even 3: the two tens go one to each player whatever you do. Greedy is always best, but it is not always the only best.
lesson-zombies-8-note = (1 min.) This is why the judge checks your margin, not your picks.
