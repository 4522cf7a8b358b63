### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-zombies = 贪心为什么是对的
lesson-zombies-about = 先试几种行不通的贪心，再找到行得通的那一种，并且说清楚为什么。
given-pick = 下一手选的是 { $number }。
lesson-zombies-1-question = 你第一手选 2。会倒下几只僵尸？
lesson-zombies-1-reason = 只有第 2 行和第 2 列交叉的那一格被打中了两次。别的格子只挨了一下，还没倒。
lesson-zombies-1-note = 选 6 是算了一整行，选 11、12 是把行和列都算上了。
lesson-zombies-2-question = 你选过 1，比利选过 2。现在你选 3，这一手能消灭几只？
lesson-zombies-2-reason = 3 号自己交叉的那一格，加上 3 号和你的 1 号交叉的两格：1 + 4 + 2。两人各打中一次的格子，谁也拿不到。
lesson-zombies-2-note = 选 5 是对称的两格漏了一格，选 16 是把比利打中的也算成了自己的。
lesson-zombies-3-question = 换一张棋盘。第一手选几号，最后能赢比利最多？
lesson-zombies-3-reason = 先选 2 能赢 9 只。可这是为什么？它眼前消灭得最多，那一行的僵尸也最多。光凭一张棋盘，还看不出哪个才是原因。
lesson-zombies-3-note = 一共只有六种走法，可以全试一遍。把同学们猜的规律写在黑板上。
lesson-zombies-4-question = 这张棋盘上，选 1 马上能消灭 5 只。第一手选几号最好？
lesson-zombies-4-reason = 选 1，比利就选 3，你只赢 4 只。选 3，他只能选 2 来挡你，1 还是你的，能赢 6 只。眼前消灭得多，不一定最好。
lesson-zombies-4-note = 把“眼前消灭最多”划掉。推翻一种贪心，一个小反例就够了。
lesson-zombies-5-question = 一个编号对应一行和一列。整行的和加上整列的和，叫作这个编号的总和。3 号的总和是多少？
lesson-zombies-5-reason = 行的和是 3，列的和是 13，交叉的那一格两边都算。把每格分成两半，行号、列号各拿一半，一个编号的价值就总是总和的一半。
lesson-zombies-5-note = 这是关键的一步。选 14 是交叉格只算了一次，其实行和列里都有它。第 3 行的和最小，选 3 号却最好，“挑僵尸最多的一行”也被推翻了。
lesson-zombies-6-question = 总和已经标出来了。如果两人每次都从剩下的编号里选总和最大的，你最后赢几只？
lesson-zombies-6-reason = 你的总和减去比利的，再除以 2：(33 − 30 + 28 − 23) / 2 = 4。数一数倒下的僵尸，结果一样。
lesson-zombies-6-note = 一半同学数格子，一半同学用总和算。选 8 是忘了除以 2，选 61 是忘了比利。
lesson-zombies-7-question = 第一手你不拿总和 30 的，改拿 24 的，30 就被比利拿走了。你最后的分差会怎么变？
lesson-zombies-7-reason = 这两个编号换了主人，别的都没变。总和差 6，一半就是 3：你少拿 3，比利多拿 3。这样换永远占不到便宜，所以每次拿最大的就是最好的。
lesson-zombies-7-note = 这就是交换论证。选 B 是忘了比利那边还会多拿。游戏里可以播放完整的证明。
lesson-zombies-7-choices =
    少 6
    少 3
    不变
    多 6
lesson-zombies-8-question = 三个总和是 10、10、2。第一手选哪些，能得到最好的结果？
lesson-zombies-8-reason = 不管怎么选，两个 10 都是一人一个。选总和最大的一定不会错，但不一定只有它才对。
lesson-zombies-8-note = 所以评测只看最后的分差，不看你具体选了什么。
lesson-zombies-8-choices =
    只有 1
    1 或 2
    只有 3
    1、2、3 都行

## Questions on code, which is in codeQuestions.ts

lesson-zombies-code = 从搜索到贪心
lesson-zombies-code-about = 用四个函数和比利对局：先暴力搜索拿下 10 分，再靠总和拿满 100 分。
lesson-zombies-code-1-question = 这道题不读输入，什么都问比利。把这几行排好：右下角有僵尸，就选 n 号。
lesson-zombies-code-1-reason = 必须先开始游戏，才能调用别的函数。往后每一行，都要用到上一行的结果。
lesson-zombies-code-1-note = 老师扮比利，请一位同学口头“调用”这四个函数。提醒：全程不用输出。
lesson-zombies-code-2-question = 棋盘存好了。既要不选重，最后又要算得出各消灭多少，还得记下什么？
lesson-zombies-code-2-reason = 一个数组就够：owner[x] 为 0 是没人选，1 是你的，-1 是比利的。行号和列号都归谁，这一格就归谁。
lesson-zombies-code-2-note = 按 A 或 B，可能选到比利早先拿走的编号；按 C，看不出哪些编号还能选。
lesson-zombies-code-2-choices =
    只记自己选过的
    只记比利刚选的
    双方的得分
    每个编号归谁
lesson-zombies-code-3-question = 程序想选剩下的最小编号，却选了比利选过的。错在哪一行？
lesson-zombies-code-3-reason = You_Choose 返回的是比利选的编号，这里该写 owner[y] = -1。每调用一次就用掉两个编号：你一个，他一个。
lesson-zombies-code-3-note = 一行一行地走。比利选完之后，拿 owner 和棋盘对一对。
lesson-zombies-code-4-question = 搜索把每种选法都试一遍，返回 who 这一方最多能领先多少。每试完一个，要做什么？
lesson-zombies-code-4-reason = 把这一手撤回来，下一个才能从同样的局面试起，这叫回溯。对方领先多少，你就落后多少，所以 search 前面有负号。
lesson-zombies-code-4-note = 画出 N = 3 的搜索树。left 是还剩几个编号，lead_of 算的是一方比另一方多消灭几只。
lesson-zombies-code-5-question = 搜索一共要下这么多局，而计算机一秒大约算一亿次。它能过哪些子任务？
lesson-zombies-code-5-reason = N = 8 只有 40320 局，10 分稳拿。N = 20 就超过 2 × 10¹⁸ 局，要算几百年。想拿更多分，得靠贪心。
lesson-zombies-code-5-note = 先猜，再动手乘。搜索没有白写：可以拿它在小棋盘上和贪心对拍。
lesson-zombies-code-5-choices =
    只能过 N ≤ 8
    能过到 N = 20
    能过到 N = 100
    N = 1000 也能过
lesson-zombies-code-6-question = 贪心每次从剩下的编号里选总和最大的，总和是整行加整列。把求总和的代码补完整。
lesson-zombies-code-6-reason = 这一格既在第 i 行，又在第 j 列，两个编号都要加上它。N = 1000 也不过一百万格，足够拿满 100 分。
lesson-zombies-code-6-note = A 把累加的结果冲掉了，B 把每一行加了两遍。追问：剩下的编号里，总和最大的怎么找？
lesson-zombies-code-text = 初始代码已经读好了棋盘。每写好一部分就点“运行并检查”。
lesson-zombies-code-note = 争取人人写出贪心。做得快的再写一遍搜索，看看是不是正好 10 分。
lesson-zombies-rung-calls = 先随便选空闲的编号，把一局下完。你选的、比利选的都要记下。
lesson-zombies-rung-choice = 改成选总和最大的。搜索得 10 分，这样能得 100 分。

## The lesson, whose steps are in teaching.ts

lesson-zombies-class = 找出对的贪心，再证明它
lesson-zombies-class-about = 三种看着不错的选法，都输给了比利。找出不会输的那一种，弄清为什么，再写出来。
lesson-zombies-class-aims =
    会写通过调用函数来对弈的程序。
    会用反例推翻错误的贪心。
    能看懂“拆分加交换”的证明。
lesson-zombies-class-hard-points =
    选一个编号，既是自己得分，也是不让比利得分。
    每一格对半分给行号和列号。
    对角线上的格子要算两次。
lesson-zombies-class-calls = 先不管输赢，把一局下完：反复用 You_Choose 选一个没人选过的编号。自己选的要记下，它返回的比利选的也要记下。
lesson-zombies-class-calls-note = 读棋盘的代码已经写好。最常见的错是忘了记比利选的编号。
lesson-zombies-class-watch = 为什么要看“行 + 列”？
lesson-zombies-class-watch-note = 讲到三种情况时停一停，让全班逐个验算。每次交换前先问：谁会占便宜？
lesson-zombies-class-choice = 先算出每个编号的总和（整行加整列），然后每次都在剩下的编号里选总和最大的。
lesson-zombies-class-choice-note = 总和在开局前算一次就够。先做完的同学，接着做通过后出现的挑战。
lesson-zombies-class-summary =
    1. 推翻一种贪心，一个反例就够了。
    2. 赢了几盘不代表它对，对不对要靠证明。
    3. 每格对半分，一个编号就值它总和的一半。
    4. 怎么换都不会更好，所以先选总和最大的。
lesson-zombies-class-summary-note = 先让同学自己说，再亮出来。作业：第 5、7、8 关。
