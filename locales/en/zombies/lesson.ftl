### The ready lesson on the zombie grid. lesson.json, beside its views, has the games and the answers’ sources.

lesson-zombies = Why greedy is right
lesson-zombies-about = Try the greedy ideas that fail, find the one that works, and see why.
given-pick = The next pick is { $number }.
lesson-zombies-1-question = You open by picking 2. How many zombies die?
lesson-zombies-1-reason = Only the cell where row 2 and column 2 cross is hit twice. The others are hit once, and are still standing.
lesson-zombies-1-note = (1 min.) Those who chose 6 added up the row; 11 and 12 added the column too.
lesson-zombies-2-question = You picked 1, and Billy picked 2. Now you pick 3. How many zombies does this pick kill?
lesson-zombies-2-reason = The crossing, and the two cells that 3 shares with your 1: that is 1 + 4 + 2. A cell that each player has hit once is lost to both.
lesson-zombies-2-note = (2 min.) Those who chose 5 missed one of the two mirrored cells; 16 counted Billy’s hits as their own.
lesson-zombies-3-question = A new board. Which first pick lets you beat Billy by the most?
lesson-zombies-3-reason = Opening with 2 wins by 9. But why? It kills the most at once, and it has the largest row. One board cannot tell us which matters.
lesson-zombies-3-note = (2 min.) There are only six games, so the class can try them all. Write the rules that they suggest on the board.
lesson-zombies-4-question = Here, picking 1 kills five at once. Which first pick is best?
lesson-zombies-4-reason = Take 1, and Billy takes 3: you win by 4. Take 3, and he must take 2 to stop you, so you still get 1 and win by 6. The most kills now is not always best.
lesson-zombies-4-note = (2 min.) Cross out “most kills now”. One small counterexample is enough to rule out a greedy idea.
lesson-zombies-5-question = A number’s total is the sum of its row plus the sum of its column. What is the total of 3?
lesson-zombies-5-reason = Its row adds up to 3 and its column to 13; the crossing is in both. Give half of each cell to each of its two numbers, and a number is always worth half its total.
lesson-zombies-5-note = The key step (3 min). Those who chose 14 counted the crossing once, but it is in both sums. Row 3 is the smallest, yet 3 is the best pick, which rules out “largest row”.
lesson-zombies-6-question = Here are the totals. If both always take the largest that is left, by how many zombies do you win?
lesson-zombies-6-reason = Your totals minus Billy’s, halved: (33 − 30 + 28 − 23) / 2 = 4. Count the fallen zombies, and you get the same.
lesson-zombies-6-note = (2 min.) Have half the class count cells and half use totals. Those who chose 8 forgot to halve; 61 forgot Billy.
lesson-zombies-7-question = You open with the total 24 instead of 30, so Billy takes the 30. What happens to your final lead?
lesson-zombies-7-reason = The two numbers swap owners, and nothing else changes. Their totals differ by 6, and half of that is 3, so you get 3 less and Billy 3 more. Swapping never helps, so taking the largest is best.
lesson-zombies-7-note = (2 min.) This is an exchange argument. Those who chose B forgot what Billy gains. The game can play the whole proof.
lesson-zombies-7-choices =
    6 less
    3 less
    The same
    6 more
lesson-zombies-8-question = The totals are 10, 10 and 2. Which first picks give you the best result?
lesson-zombies-8-reason = Whatever you do, the two tens go one to each player. The largest total is always a best pick, but not always the only one.
lesson-zombies-8-note = (1 min.) This is why the judge checks the result, and not the picks.
lesson-zombies-8-choices =
    Only 1
    1 or 2
    Only 3
    1, 2 or 3
