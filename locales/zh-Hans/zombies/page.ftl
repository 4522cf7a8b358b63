### Sentences of the page for the zombie grid.

## The frame

route-zombies = 僵尸棋盘
route-zombies-short = { route-zombies }

## The timeline and the keys

position-move = 第 { $at } / { $length } 手
key-pick = 选数，限 9×9 以内的棋盘

## Predicting

ask-best = 现在选哪个数最好？
ask-kills = 下一手能消灭多少只僵尸？
ask-total = 下一手所选的数，总和是多少？
ask-margin = 双方都按最优策略走，最终分差是多少？

## Playing it

name-you = 你
name-billy = 比利
name-first = 先手
name-you-billy = 你（比利）
scores = 比分
target-reach = 要达到的分差 K
target-hold = 要守住的分差 K
zombies-picked = { $player }选了 { $number }，消灭 { $kills } 只。
zombies-picked-both = { $first }{ $second }
zombies-your-move = { $last }轮到你了。
zombies-start = 你先走：选一个数。
zombies-to-move = { $last }轮到{ $player }选数。
zombies-ended = 终局 { $first } 比 { $second }，分差 { $margin }。
zombies-reached = 终局 { $first } 比 { $second }，分差 { $margin }，达到了 K。
zombies-short = 终局 { $first } 比 { $second }，分差 { $margin }，未达到 K = { $target }。
zombies-held = 终局 { $first } 比 { $second }，分差 { $margin }。你守住了，先手没能超过 K。
zombies-not-held = 终局 { $first } 比 { $second }。先手净胜 { $margin }，超过了 K = { $target }。
zombies-weak-opponent = 终局 { $first } 比 { $second }，分差 { $margin }。对手没用最优策略，所以不能拿来和 K = { $target } 比。
board-picture = 棋盘，{ $n } 行 { $n } 列
heatmap-picture = { $n } 行 { $n } 列的热力图。按 Shift 加方向键可平移。
line-kills = 选 { $number } 可消灭 { $kills } 只。
line-taken = { $number } 已被{ $player }选走。
line-total = 它的总和是 { $total }。
cell-readout = 第 { $row } 行第 { $column } 列：{ $count } 只（{ $state }）。
state-open = 未被击中
state-hit-first = 被先手击中一次
state-hit-second = 被比利击中一次
state-killed-first = 被先手消灭
state-killed-second = 被比利消灭
state-out = 谁也消灭不了
legend = 图例
legend-zombies = { $max } 只僵尸
legend-hit = 击中一次
legend-killed = 被{ $player }消灭
totals = 行列总和
pick = 选定
pick-label = 选数，1 到 { $n }
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个棋盘
log-move = 手数
log-player = 玩家
log-pick = 选数
log-kills = 消灭
log-verdict = 评价
log-better = 应选
pick-best = 最优
pick-cost = 损失 { $loss }
reachable = 此后双方都按最优策略走，最终分差为 { $margin }。
final-margin = 最终分差为 { $margin }。
margins-picture = 可达到的分差起初是 { $target }，现在是 { $now }。
take-back = 悔棋
hint = 提示
hint-text = 未选的数中，{ $number } 的总和最大，为 { $total }。
retry = 重走第 { $move } 手
show-totals = 显示总和
seat = 你的角色
seat-you = 执先手
seat-billy = 扮演比利
seat-watch = 观战
differs-seat-billy = 你扮演比利
differs-seat-watch = 双方都由电脑来下
differs-weak-billy = 比利没用最优策略，而是按“{ $strategy }”来选
differs-weak-first = 先手按“{ $strategy }”来选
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
edit-cell-help = 点击棋盘选中一格。修改后会重新开局。
cell-row = 行
cell-column = 列
cell-count = 僵尸数
example-own-game = 题目中的对局
example-diagonal = 诱人的对角线
example-ties = 怎么开局都最优
example-eight = 8×8
example-million = 一百万格
zombies-brief = 双方轮流选数。一格的行号和列号都归你，格中的僵尸就算你消灭的。分差是先手的消灭数减去比利的消灭数。
why-greedy = 为什么总和最大的数最优
proof-watch = 在此棋盘上看证明
proof-leave = 返回对局
proof-1 = 每格分成两半
proof-2 = 汇集成总和
proof-3 = 各占一半则抵消
proof-4 = 按总和排序
proof-5 = 交换没有好处
proof-partial = 只画出总和最大的 { $shown } 个数，数值仍按整个棋盘计算。
proof-start = 一格要靠两个数才能拿下，所以看起来很难。往下走，一步步理清。
proof-split = 把每格的一半分给它的行号，另一半分给列号。
proof-gather = 每个数收齐自己分到的那些“一半”。以“半只”为单位来数，就是它的总和：所在行之和加所在列之和。
proof-cancel = 行号和列号分属两人时，各得一半：这 { $contested } 只僵尸相互抵消。剩下的都是整格，{ $first } 比 { $second }。
proof-sort = 所以只需看总和。从大到小依次选：({ $first } − { $second }) / 2 = { $target }。
proof-swap = 假设先选 { $takes } 而不是 { $gives }，分差就变为 { $margin }，改变选法的一方（{ $player }）损失 { $loss }。
proof-end = 其他任何选法都是一连串这样的交换，而交换对发起者都没有好处。所以 K = { $target }。
wrong-strategies = 看似有理的错误策略
bot = 电脑的策略
strategy-best = 总和最大（最优）
strategy-diagonal = 对角格最大
strategy-row = 行之和最大
strategy-kills = 眼前消灭最多
counterexample = { $strategy }：看它如何比 K 少 { $shortfall }
full-search = 穷举搜索
search-result = 不借助总和，搜索全部 { $positions } 个局面，结果是 { $margin }。贪心的结果是 { $target }。
search-too-large = 棋盘不超过 12×12 时，可用穷举搜索验证 K。
work-caption = 各子任务规模下的计算量。正体数字是刚才运行时实际统计的，带 ≈ 的斜体数字是推算的。
work-search = 搜索：局面数
work-cells = 贪心：累加格数
work-looks = 贪心：查看总和次数
tree = 博弈树
tree-help = 此后的所有走法及各自的最终分差。粗线为最优走法。
tree-too-large = 未选的数不超过四个时才画出博弈树。
tree-picture = 含 { $games } 种对局的博弈树。最优走法的最终分差为 { $margin }。

## Homework

tests-zombies = 四个子任务各三个棋盘，每个棋盘都能卡掉所有看似有理的错误策略。配上 lib1859.h，为 TIOJ 1859 写的程序无需修改即可编译。
