### The ready lesson on the zombie grid. lesson.json, beside its views, has the games; the core works out the answers.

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
