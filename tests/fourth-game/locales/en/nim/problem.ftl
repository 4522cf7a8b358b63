### The problem of Nim.

problem-nim-teaser = Take stones in turn, and take the last.
problem-nim-topics = Games · a pattern
problem-nim-story = A heap of stones lies between two players.
problem-nim-rules = In turn, each takes 1 to 3 stones. Whoever takes the last stone wins.
problem-nim-input = The number of stones.
problem-nim-output = The stones taken in each turn of best play, and then the winner.
