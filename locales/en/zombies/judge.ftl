### What the judge tells a student of the zombie grid. The page and the command both use it.

## Verdicts

verdict-not-started = Called before Billy_Starts_The_Game
verdict-repeated-pick = Picked a taken number
verdict-pick-out-of-range = Picked outside 1 to N
verdict-cell-out-of-range = Asked for a cell outside the board
verdict-bad-line = Printed a line that the protocol does not have

## The checklist

topic-calls = The four functions

## What the program did, and what the rules say

judge-board = (subtask { $subtask }, N = { $n })
zombies-found-not-started = Your program calls another function before Billy_Starts_The_Game.
zombies-rule-not-started = That call must come first of all.
zombies-found-repeated-pick = Your program picks { $text }, which is already taken.
zombies-rule-repeated-pick = Remember your own picks, and also Billy’s, which You_Choose returns.
zombies-found-pick-out-of-range = Your program picks { $text }.
zombies-rule-pick-out-of-range = A pick is a free number from 1 to { $n }, even if it kills nothing.
zombies-found-cell-out-of-range = Your program calls Billy_Tells_You_Aij({ $text }).
zombies-rule-cell-out-of-range = Rows and columns count from 1 to { $n }.
zombies-found-bad-line = Your program prints “{ $text }”.
zombies-rule-bad-line = In this problem it may only call the four functions. Print to stderr to debug.
zombies-found-early-exit = Your program ends with { $left } of { $n } numbers still free.
zombies-rule-early-exit = Keep calling You_Choose. It ends the program itself when the game is over.
zombies-found-pick = On pick { $step } of the game, your program takes { $number }.
zombies-rule-pick = That leaves it { $loss } short of K = { $target }. It should take { $best }.
zombies-found-slow = With N = { $n }, your program does not finish in time.
zombies-rule-slow = It is right on smaller boards. Step through one with N = { $n }, and see which lines run most often.

## Hints

hint-zombies-calls-1 = Follow your program by hand on this small board, and write down each call that it makes.
hint-zombies-choice-1 = A pick kills zombies for you, and also keeps some from Billy. Which cells does it touch?
hint-zombies-choice-2 = Give half of each cell to its row’s number, and half to its column’s. What is a number worth then?
hint-zombies-choice-3 = What does your program take each number to be worth on this board? See which cells it leaves out, and look hard at the one whose row and column are the same.
hint-zombies-large-1 = Small boards pass. Do your arrays and numbers hold N = 1000, with 1000 in a cell?
hint-zombies-slow-1 = Count the loops that lie inside one another. Three that each go to N make a billion rounds when N is 1000.
hint-zombies-slow-2 = What does your program work out again for every pick? Does it ever change?

## Known mistakes

mistake-diagonal = Goes by the diagonal
why-diagonal = The program takes the largest diagonal cell, and leaves out the rest of its row and column.
mistake-row = Goes by rows alone
why-row = The program takes the largest row, and leaves out the column.
mistake-kills = Goes by the kills of the moment
why-kills = The program takes what kills most now, and does not think of later picks.
