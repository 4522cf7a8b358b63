### The problem of the zombie grid, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-zombies-teaser = Take turns with Billy to fire along a row and a column. Two of your hits kill. By how much can you win?
problem-zombies-topics = Games · why greedy works
problem-zombies-source = Retold from TIOJ 1859.
problem-zombies-story = Zombies have overrun a board of N × N cells. You and Billy each have a wave gun, and each wants to kill more of them than the other. Billy never makes a mistake. Write a program that plays against him.
problem-zombies-rules =
    - The cell in row i and column j holds A[i][j] zombies.
    - You go first. In turn, each player picks a number from 1 to N that nobody has picked, until none is left.
    - Picking x sends your wave along row x and along column x.
    - Zombies die when the same player’s wave hits them twice. So a cell is yours once you own both its row’s number and its column’s.
    - Your margin is your kills minus Billy’s. You pass if it reaches K, the best margin that you can guarantee.
problem-zombies-functions =
    Your program reads nothing and prints nothing. It includes `lib1859.h` and calls these four functions. Numbers count from 1.
    | Function | What it does
    | `void Billy_Starts_The_Game()` | Starts the game. Call it before anything else.
    | `int Billy_Tells_You_N()` | Returns N.
    | `int Billy_Tells_You_Aij(int i, int j)` | Returns A[i][j].
    | `int You_Choose(int x)` | Picks x, and returns Billy’s reply. When the game is over, it ends your program instead.
problem-zombies-sample = The board is written as N and then N rows; the answer as K and then the picks of best play. If you pick 2, Billy 1 and you 3, the game ends 7 to 4: a win, but short of K.
problem-zombies-limits =
    A cell holds at most 1000 zombies.
    | Subtask | N up to | Points
    | 1 | 8 | 10
    | 2 | 20 | 20
    | 3 | 100 | 50
    | 4 | 1000 | 20
problem-zombies-assumed =
    - Among equally good numbers, Billy takes the one whose row and column add up to the most, and then the lowest.
    - i is the row. The problem has it both ways, and K is the same.
    - The problem has no file format. The one in the sample is ours.
