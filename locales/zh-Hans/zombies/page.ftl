### Sentences of the page for the zombie grid.

## The frame

route-zombies = 僵尸棋盘
route-zombies-short = { route-zombies }

## The timeline and the keys

position-move = 第 { $at } / { $length } 手
key-pick = 选编号（9×9 以内的棋盘）

## Predicting

ask-best = 现在选几号最好？
ask-kills = 下一手能消灭多少只僵尸？
ask-total = 下一手选的编号，总和（整行加整列）是多少？
ask-margin = 两人都不失误，最后分差是多少？

## Playing it

name-you = 你
name-billy = 比利
name-you-billy = 你（比利）
zombies-red = 红方
zombies-blue = 蓝方
zombies-rule = 僵尸被同一个人打中两次才倒下。
zombies-goal = 比比利多消灭 { $target } 只就过关。
zombies-goal-red = 红方不出错，就能比对方多消灭 { $target } 只。
zombies-picked = { $player }选了 { $number } 号，消灭 { $kills } 只。
zombies-program-starts = 你的程序先手，分差要达到 K = { $target }。
zombies-program-loses = 这一步让分差少了 { $loss }。
zombies-your-move = 轮到你了。
zombies-start = 选一个编号，朝那一行和那一列开火。
zombies-to-move = 轮到{ $player }了。
zombies-thinking = { $player }正在想……
zombies-picked-well = { $player }选了 { $number } 号，这是最好的选法。
zombies-slipped = { $player }选了 { $number } 号，亏了 { $loss } 分。应该选总和更大的 { $best } 号。
zombies-ended = 最后 { $first } 比 { $second }，分差 { $margin }。
zombies-winner = { $player }赢了！
zombies-draw = 平局。
zombies-reached = 达到 K，过关！
zombies-short = 没达到 K = { $target }。
zombies-held = 你守住了，红方没能超过 K！
zombies-not-held = 没守住，红方超过了 K = { $target }。
zombies-weak-opponent = 不过对手没用最优策略，这局不算过关。
zombies-lucky = 在这张棋盘上，{ $strategy }碰巧也能达到 K。
board-picture = 棋盘，{ $n } 行 { $n } 列
heatmap-picture = { $n } 行 { $n } 列的热力图。按 Shift 加方向键可平移。
line-kills = 选 { $number } 号能消灭 { $kills } 只。
line-taken = { $number } 号被{ $player }选走了。
line-total = 它的总和是 { $total }。
cell-readout = 第 { $row } 行第 { $column } 列：{ $count } 只（{ $state }）。
state-open = 还没被打中
state-hit = 被{ $player }打中一次
state-killed = { $player }消灭的
state-out = 各中一次，谁也拿不到
legend = 图例
legend-zombies = 0 到 { $max } 只
legend-hit = 中了一次
legend-total = 编号的总和 = 整行之和 + 整列之和
totals = 总和
pick = 开火
pick-label = 编号（1 到 { $n }）
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个棋盘
log-move = 第几手
log-player = 谁
log-pick = 编号
log-kills = 消灭
log-verdict = 点评
log-better = 应选
pick-best = 最优
pick-cost = 亏 { $loss } 分
reachable = 接下来两人都不失误，最后分差是 { $margin }。
margins-picture = 能拿到的分差起初是 { $target }，现在是 { $now }。
take-back = 悔棋
hint = 提示
hint-text = 试试 { $number } 号：整行加整列是 { $total }，在剩下的编号里总和最大。
retry = 重走第 { $move } 手
zombies-review = 复盘
zombies-proof = 看证明
show-totals = 显示总和（整行加整列）
seat = 谁来玩
seat-you = 挑战比利
seat-both = 双人对战
seat-billy = 我当比利
seat-watch = 看电脑下
differs-seat-billy = 你当比利
differs-seat-watch = 双方都由电脑来下
differs-weak-billy = 比利没用最优策略，他{ $strategy }
differs-weak-first = 红方{ $strategy }
generator = 或生成棋盘
generate = 生成
another-seed = 换个种子
kind = 类型
kind-uniform = 0 到 1000
kind-digits = 一位数
kind-sparse = 稀疏
kind-stripes = 条纹
kind-crowds = 扎堆
edit-cell = 或修改一格
edit-cell-help = 点棋盘上的一格就能选中它。改完会重新开局。
cell-row = 行
cell-column = 列
cell-count = 僵尸数
example-own-game = 题目中的对局
example-diagonal = 诱人的对角线
example-ties = 怎么开局都最优
example-eight = 8×8
example-million = 一百万格
zombies-brief-margin = 你是红方，先走。分差是你的消灭数减去比利的。
why-greedy = 选几号最好？为什么？
proof-watch = 用这张棋盘看证明
proof-leave = 回到对局
proof-of-row = 给行号的一半
proof-of-column = 给列号的一半
proof-contested = 一人一半，抵消
proof-case-killed-first = 都是你的
proof-case-out = 一人一个
proof-case-killed-second = 都是比利的
proof-0 = 一个格子，三种结局
proof-1 = 每格对半分
proof-2 = 算出每个编号的总和
proof-3 = 一人一半，正好抵消
proof-4 = 按总和从大到小选
proof-5 = 换个顺序占不到便宜
proof-partial = 只画了总和最大的 { $shown } 个编号，计算用的还是整张棋盘。
proof-yours = 只看一格：{ $row } 号和 { $column } 号都是你的，分差（你的消灭数 − 比利的）就加 { $count }。
proof-shared = 两个编号一人一个，谁也消灭不了，分差不变。
proof-billys = 两个编号都是比利的，分差就减 { $count }。
proof-halves = 换个角度算：把这一格对半分给两个编号。三种结局，算出的分差都和原来一样。
proof-split = 整张棋盘都这样分：每格一半给行号，一半给列号。
proof-gather = 每个编号把分到的半格都加起来。整行加整列叫作它的总和，它分到的正好是总和的一半。
proof-cancel = 一人一半的格子里共有 { $contested } 只，正好抵消。剩下的都是整格，{ $first } 比 { $second }。
proof-sort = 所以只看总和就够了。两人轮流拿最大的，分差是 ({ $first } − { $second }) / 2 = { $target }。
proof-swap =
    { $player ->
        [first] 要是你
       *[second] 要是比利
    }不选 { $gives } 号，改选 { $takes } 号，两个编号就换了主人。分差变成 { $margin }，换的人亏 { $loss } 分。
proof-end = 别的选法都能这样一次次换出来，而换的人总占不到便宜。所以能保证的最大分差是 K = { $target }。
strategy-best = 最优策略
strategy-diagonal = 只看对角线
strategy-row = 只看行、不看列
strategy-kills = 只看眼前消灭几只
counterexample = 反例：{ $strategy }，会比最优解少 { $shortfall } 分。
full-search = 把所有走法搜一遍
search-result = 暴搜 { $positions } 个局面的结果是 { $margin }，贪心的结果是 { $target }。
search-too-large = 12×12 以内的棋盘，才能用搜索验证 K。
work-caption = 各个子任务要算多少次。带 ≈ 的是推算的，其余是数出来的。
work-search = 搜索：局面数
work-cells = 贪心：加了几格
work-looks = 贪心：看了几次总和
tree-watch = 看博弈树
tree-start = 每条路是一种走法，末端写着最后的分差。
tree-first = 往回推：这一层你来选，挑分差最大的。
tree-second = 往回推：这一层比利来选，挑分差最小的。
tree-end = 两人都不失误，就沿着最粗的路走，分差是 { $margin }。
tree-chosen = 最优选法
tree-partial = 只画了最后 { $shown } 手。前面几手照这一局走，还没下的按最优策略补上。
tree-picture = 博弈树，共 { $games } 种走法

## Homework

tests-zombies = 四个子任务各三张棋盘，每张都能卡掉三种常见的错误贪心。配上 lib1859.h，为 TIOJ 1859 写的程序不用改就能编译。
zombies-level-rule = 选一个编号，就朝这一行、这一列各开一枪。僵尸被同一个人打中两次才倒下。
zombies-ending-short = 这次还不够
