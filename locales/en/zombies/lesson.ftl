### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-zombies = Why greedy is right
lesson-zombies-about = Try the greedy ideas that fail, find the one that works, and see why.
given-pick = The next pick is { $number }.
lesson-zombies-1-question = You open by picking 2. How many zombies die?
lesson-zombies-1-reason = Only the cell where row 2 and column 2 cross is hit twice. The others are hit once, and are still standing.
lesson-zombies-1-note = Those who chose 6 added up the row; 11 and 12 added the column too.
lesson-zombies-2-question = You picked 1, and Billy picked 2. Now you pick 3. How many zombies does this pick kill?
lesson-zombies-2-reason = The crossing, and the two cells that 3 shares with your 1: that is 1 + 4 + 2. A cell that each player has hit once is lost to both.
lesson-zombies-2-note = Those who chose 5 missed one of the two mirrored cells; 16 counted Billy’s hits as their own.
lesson-zombies-3-question = A new board. Which first pick lets you beat Billy by the most?
lesson-zombies-3-reason = Opening with 2 wins by 9. But why? It kills the most at once, and it has the largest row. One board cannot tell us which matters.
lesson-zombies-3-note = There are only six games, so the class can try them all. Write the rules that they suggest on the board.
lesson-zombies-4-question = Here, picking 1 kills five at once. Which first pick is best?
lesson-zombies-4-reason = Take 1, and Billy takes 3: you win by 4. Take 3, and he must take 2 to stop you, so you still get 1 and win by 6. The most kills now is not always best.
lesson-zombies-4-note = Cross out “most kills now”. One small counterexample is enough to rule out a greedy idea.
lesson-zombies-5-question = A number’s total is the sum of its row plus the sum of its column. What is the total of 3?
lesson-zombies-5-reason = Its row adds up to 3 and its column to 13; the crossing is in both. Give half of each cell to each of its two numbers, and a number is always worth half its total.
lesson-zombies-5-note = The key step. Those who chose 14 counted the crossing once, but it is in both sums. Row 3 is the smallest, yet 3 is the best pick, which rules out “largest row”.
lesson-zombies-6-question = Here are the totals. If both always take the largest that is left, by how many zombies do you win?
lesson-zombies-6-reason = Your totals minus Billy’s, halved: (33 − 30 + 28 − 23) / 2 = 4. Count the fallen zombies, and you get the same.
lesson-zombies-6-note = Have half the class count cells and half use totals. Those who chose 8 forgot to halve; 61 forgot Billy.
lesson-zombies-7-question = You open with the total 24 instead of 30, so Billy takes the 30. What happens to your final lead?
lesson-zombies-7-reason = The two numbers swap owners, and nothing else changes. Their totals differ by 6, and half of that is 3, so you get 3 less and Billy 3 more. Swapping never helps, so taking the largest is best.
lesson-zombies-7-note = This is an exchange argument. Those who chose B forgot what Billy gains. The game can play the whole proof.
lesson-zombies-7-choices =
    6 less
    3 less
    The same
    6 more
lesson-zombies-8-question = The totals are 10, 10 and 2. Which first picks give you the best result?
lesson-zombies-8-reason = Whatever you do, the two tens go one to each player. The largest total is always a best pick, but not always the only one.
lesson-zombies-8-note = This is why the judge checks the result, and not the picks.
lesson-zombies-8-choices =
    Only 1
    1 or 2
    Only 3
    1, 2 or 3

## Questions on code, which is in codeQuestions.ts

lesson-zombies-code = From search to greedy
lesson-zombies-code-about = Talk to Billy through four functions, earn 10 points by trying everything, and then all 100 with totals.
lesson-zombies-code-1-question = This program reads no input: it asks Billy. Put the lines in order, to pick n if its corner has zombies.
lesson-zombies-code-1-reason = Start the game before any other call. After that, each line needs what the line before it has found out.
lesson-zombies-code-1-note = Play Billy yourself, and have a student call the four functions aloud. Nothing is ever printed.
lesson-zombies-code-2-question = The board is stored. What else must we keep, to pick only free numbers and to count the kills at the end?
lesson-zombies-code-2-reason = One array does both: owner[x] is 0 while x is free, 1 if it is yours and -1 if it is Billy’s. A cell goes to whoever owns both its numbers.
lesson-zombies-code-2-note = With A or B you may pick a number that Billy took earlier. C does not say which numbers are free.
lesson-zombies-code-2-choices =
    Only our own picks
    Only Billy’s last pick
    The two scores
    Who owns each number
lesson-zombies-code-3-question = This program should take the lowest free number, but it picks one that Billy has taken. Which line is to blame?
lesson-zombies-code-3-reason = You_Choose returns Billy’s pick, so this should be owner[y] = -1. Every call uses up two numbers: yours and his.
lesson-zombies-code-3-note = Go a line at a time, and compare owner with the board after Billy’s reply.
lesson-zombies-code-4-question = This search tries every pick, and returns the best lead for whoever is to move. What must follow each try?
lesson-zombies-code-4-reason = Take the pick back, so that the next try starts from the same position. The other player’s lead is your loss, hence the minus before search.
lesson-zombies-code-4-note = Draw the tree for N = 3. who is 1 or -1, left is how many numbers are free, and lead_of counts one player’s kills minus the other’s.
lesson-zombies-code-5-question = The search plays this many games. A computer does about 100 million steps a second. Which subtasks does it pass?
lesson-zombies-code-5-reason = N = 8 has 40,320 games, so 10 points are safe. N = 20 has over 2 × 10¹⁸, which takes centuries. We need the greedy idea.
lesson-zombies-code-5-note = Have them guess before they multiply. The search is still useful: it checks the greedy on small boards.
lesson-zombies-code-5-choices =
    Only N ≤ 8
    Up to N = 20
    Up to N = 100
    All, up to N = 1000
lesson-zombies-code-6-question = The greedy takes the largest free total: a number’s row plus its column. Finish adding up the totals.
lesson-zombies-code-6-reason = A cell lies in row i and column j, so it counts for both numbers. That is a million cells at N = 1000: fast enough for all 100 points.
lesson-zombies-code-6-note = A throws the sum away, and B adds each row twice. Ask how they will find the largest free total.
lesson-zombies-code-text = The starter reads the board. Press Run and check after each part.
lesson-zombies-code-note = Everyone should reach the greedy. Whoever finishes can write the search too, and see it score 10.
lesson-zombies-rung-calls = Play to the end with any free numbers. Mark your picks and Billy’s.
lesson-zombies-rung-choice = Take the largest free total. A search scores 10; this scores 100.

## The lesson, whose steps are in teaching.ts

lesson-zombies-class = Find the greedy rule, and prove it
lesson-zombies-class-about = Three tempting rules fail against Billy. Find the one that never does, see why, and write it.
lesson-zombies-class-aims =
    Write a program that plays through function calls.
    Rule out a greedy idea with a counterexample.
    Follow a proof by splitting and swapping.
lesson-zombies-class-hard-points =
    A number that you take is also one that Billy loses.
    Half of each cell belongs to each of its two numbers.
    The diagonal counts twice in a total.
lesson-zombies-class-calls = Play a whole game, however badly: keep picking any free number with You_Choose. Mark your pick as taken, and Billy’s too, which it returns.
lesson-zombies-class-calls-note = The starter reads the board. The usual slip is to forget Billy’s pick.
lesson-zombies-class-watch = Why row plus column?
lesson-zombies-class-watch-note = Stop at the three cases, and have the class check each sum. Before each swap, ask who gains.
lesson-zombies-class-choice = Add up each number’s total: its row plus its column. Then always pick the free number whose total is the largest.
lesson-zombies-class-choice-note = Work the totals out once, before the game. Whoever finishes tries the challenge under a pass.
lesson-zombies-class-summary =
    1. One counterexample is enough to rule a greedy idea out.
    2. Winning a few boards does not make it right. That takes a proof.
    3. Split each cell in half, and a number is worth half its total.
    4. No swap helps, so take the largest total first.
lesson-zombies-class-summary-note = Have the class say each line before you show it. Homework: levels 5, 7 and 8.
