### The problem of the zombie grid, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-zombies-teaser = 你和比利轮流开火，一次扫一行加一列。被同一个人打中两次，僵尸才会倒下。你最多能赢多少？
problem-zombies-topics = 博弈 · 贪心为什么对
problem-zombies-source = 改写自 TIOJ 1859。
problem-zombies-story = 僵尸占领了一张 N × N 的棋盘。你和比利各有一把冲击波枪，都想比对方多消灭几只。比利从不失误。请你写一个程序和他对战。
problem-zombies-rules =
    - 第 i 行第 j 列的格子里有 A[i][j] 只僵尸。
    - 你先走。两人轮流从 1 到 N 里挑一个没人选过的编号，直到选完。
    - 选了 x，你的冲击波就扫过第 x 行，再扫过第 x 列。
    - 僵尸被同一个人打中两次才会倒下。也就是说，一格的行号和列号都是你选的，这一格才算你的。
    - 你消灭的数量减去比利的，叫作分差。不管比利怎么走都能保证的最大分差记作 K，达到 K 就算过关。
problem-zombies-functions =
    这是一道交互题，程序不用读入，也不用输出。包含头文件 `lib1859.h`，调用下面四个函数就行。编号从 1 开始。
    | 函数 | 作用
    | `void Billy_Starts_The_Game()` | 开始游戏，必须最先调用。
    | `int Billy_Tells_You_N()` | 返回 N。
    | `int Billy_Tells_You_Aij(int i, int j)` | 返回 A[i][j]。
    | `int You_Choose(int x)` | 你选 x，返回比利接着选的编号。如果游戏结束了，它不会返回，而是直接结束程序。
problem-zombies-sample = 棋盘的写法是先写 N，再写 N 行。答案的第一行是 K，第二行是双方都不失误时依次选的编号。如果你选 2、比利选 1、你再选 3，结果是 7 比 4：赢是赢了，但没达到 K。
problem-zombies-limits =
    每格最多 1000 只僵尸。
    | 子任务 | N 不超过 | 分值
    | 1 | 8 | 10
    | 2 | 20 | 20
    | 3 | 100 | 50
    | 4 | 1000 | 20
problem-zombies-assumed =
    - 有几个编号一样好时，比利选总和（整行加整列）最大的；还一样，就选最小的编号。
    - i 表示行。原题两种写法都有，算出的 K 相同。
    - 原题没有输入输出文件，样例的格式是我们定的。
