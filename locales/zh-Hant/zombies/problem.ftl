### The problem of the zombie grid, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-zombies-teaser = 你和比利輪流開火，一次掃過一橫列加一直行。被同一個人打中兩次，殭屍才會倒下。你最多能贏多少？
problem-zombies-topics = 賽局 · 貪心為什麼對
problem-zombies-source = 改寫自 TIOJ 1859。
problem-zombies-story = 殭屍佔領了一張 N × N 的棋盤。你和比利各有一把衝擊波槍，都想比對方多消滅幾隻。比利從不失誤。請寫一個程式和他對戰。
problem-zombies-rules =
    - 第 i 橫列、第 j 直行的格子裡有 A[i][j] 隻殭屍。
    - 你先走。兩人輪流從 1 到 N 裡挑一個沒人選過的編號，直到選完。
    - 選了 x，你的衝擊波就掃過第 x 列，再掃過第 x 行。
    - 殭屍被同一個人打中兩次才會倒下。也就是說，一格的列號和行號都是你選的，這一格才算你的。
    - 你消滅的數量減掉比利的，叫做分差。不管比利怎麼走都能保證的最大分差記作 K，達到 K 就算過關。
problem-zombies-functions =
    這是互動題，程式不用讀入，也不用輸出。引入標頭檔 `lib1859.h`，呼叫下面四個函式就好。編號從 1 開始。
    | 函式 | 作用
    | `void Billy_Starts_The_Game()` | 開始遊戲，必須最先呼叫。
    | `int Billy_Tells_You_N()` | 回傳 N。
    | `int Billy_Tells_You_Aij(int i, int j)` | 回傳 A[i][j]。
    | `int You_Choose(int x)` | 你選 x，回傳比利接著選的編號。如果遊戲結束了，它不會回傳，而是直接結束程式。
problem-zombies-sample = 棋盤的寫法是先寫 N，再寫 N 列。答案的第一行是 K，第二行是雙方都不失誤時依序選的編號。如果你選 2、比利選 1、你再選 3，結果是 7 比 4：贏是贏了，但沒達到 K。
problem-zombies-limits =
    每格最多 1000 隻殭屍。
    | 子任務 | N 不超過 | 配分
    | 1 | 8 | 10
    | 2 | 20 | 20
    | 3 | 100 | 50
    | 4 | 1000 | 20
problem-zombies-assumed =
    - 有好幾個編號一樣好時，比利選總和（整列加整行）最大的；還是一樣，就選最小的編號。
    - i 表示橫列。原題兩種寫法都有，算出的 K 相同。
    - 原題沒有輸入輸出檔，範例的格式是我們定的。
