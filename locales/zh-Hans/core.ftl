### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
in-file = { $file }：{ $cause }
error-too-large = 超过 { $mib } MiB 的上限
error-too-many-files = 作业超过 { $limit } 份的上限
error-binary = 不是文本文件
error-encoding = 不是 UTF-8、UTF-16、GBK 或 Big5 编码的文本
error-empty = 内容为空
error-unopened = 已损坏、被锁定或已加密
error-not-number = “{ $text }”不是数字
error-not-whole = { $text } 不是整数
error-rounded = { $text } 可能经过四舍五入，请写出完整的数
error-out-of-range =
    { $name ->
        [force] 内力
        [skill] 武艺
        [life] 生命力
        [pick] 所选的数
        [case] 数据组号
        [row] 行号
        [column] 列号
        [count] 数量
       *[other] { $name }{" "}
    }应在 { $min } 到 { $max } 之间，不能是“{ $text }”
error-row-length = 应有 { $needed } 个数，实有 { $found } 个
error-steps-missing = 缺少步数
error-steps-negative = 步数不能为负
error-steps-limit = 步数超过每组 { $limit } 步的上限
error-cases-limit = 超过每个文件 { $limit } 组数据的上限
error-file-steps-limit = 超过每个文件 { $limit } 步的上限
error-hero-expected = 此处应为 X 或 Z，却是“{ $text }”
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出现了两次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之间
error-overflow = 按这套规则计算，数值会溢出
error-no-gestures = 没有手势
error-not-gesture = 不是手势；与“{ $text }”最接近的是 { $nearest }
error-attack-level = 攻击只有 1 到 3 级
error-defence-level = 防御只有 1 到 3 级
error-gesture-off = 这套规则禁用了 { $gesture }
error-gestures-limit = 手势超过 { $limit } 个的上限
error-after-ending = 胜者之后不能再有内容
error-no-board = 没有可组成棋盘的数字
error-size-limit = N 超过上限 { $limit }
error-size-zero = N 至少为 1
error-empty-cell = 有一格没有填数
error-negative = 数量不能为负
error-count-limit = { $text } 超过每格 { $limit } 只僵尸的上限
error-row-count = 应有 { $needed } 行，实有 { $found } 行
error-row-lost-to-title = 这一行不以数字开头，已当作标题跳过；表格因此比所需的 { $needed } 行少一行
error-two-readings = 有两种读法：逗号若用来分隔数字，是 { $separated }×{ $separated } 的棋盘；若是千位分隔符，则是另一个 { $grouped }×{ $grouped } 的棋盘。请用空格分隔数字，并去掉千位分隔符
error-pick-taken = { $pick } 已被选走
error-not-rules = 不是擂台的规则文件；规则文件以“leitai-rules 1”开头，随后写明游戏
error-newer-version = 版本“{ $text }”需要更新版的擂台
error-other-game = 这是另一个游戏（{ $text }）的规则
error-unknown-setting = 没有“{ $text }”这项设置
error-bad-choice = { $name } 不能是“{ $text }”，可选值为 { $choices }
error-step-line = 不是一步的记录；对决请写成“X 8 100 Z 12 100”，IQ 游戏请写成“IQ 1 ATTACK1 0”
error-student-twice = { $text } 在名单中出现了两次
error-no-student-number = 缺少学号
bad-student-number = “{ $text }”不是学号；学号须含数字，可带字母

## How an input was read

note-title = 第 { $line } 行视为标题，已跳过：“{ $text }”。
note-more-titles = 另外跳过了 { $count } 行标题。
note-thousands = 逗号已按千位分隔符读取。
note-labels = { $n }×{ $n }，已跳过行号和列号。
note-bare = { $n }×{ $n }，没有写 N 的那一行。
note-many-steps = 第 { $line } 行：原题中 N 小于 1000。
note-large-board = N 为 { $n }，原题最大为 1000。
note-large-count = 有一格的数量为 { $max }，原题最大为 1000。
note-ignored = 已忽略终局之后的 { $count } 个手势。

## What happened

case-number = 第 { $case } 组
duel-start = X 从第 { $x } 格出发，Z 从第 { $z } 格出发，都面朝右。
duel-fight = 第 { $step } 步：两人同在第 { $cell } 格，于是交手。
duel-falls = 第 { $step } 步：两人在第 { $cell } 格交手，{ $hero } 倒下。
duel-both-fall = 第 { $step } 步：两人在第 { $cell } 格交手，同归于尽。
duel-bounce = 第 { $step } 步：{ $hero } 碰墙反弹：{ $from }、{ $wall }、{ $to }。
duel-meet = 第 { $step } 步：两人都落在第 { $cell } 格。
duel-cross = 第 { $step } 步：两人擦肩而过，不交手。
duel-walk = 第 { $step } 步：X 走到第 { $x } 格，Z 跳到第 { $z } 格。
duel-alone = 第 { $step } 步：{ $hero } 独自前行，来到第 { $cell } 格。
duel-still = 第 { $step } 步：已经没有人能走了。
iq-calm = 第 { $turn } 回合：小明出 { $ming }，小红出 { $hong }，无人攻击。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 与小红的 { $hong } 相互抵消。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 挡住了小红的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小红的 { $hong } 挡住了小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小明的 { $ming } 击败了小红的 { $hong }。
iq-hong-kills = 第 { $turn } 回合：小红的 { $hong } 击败了小明的 { $ming }。

## Marking

verdict-accepted = 正确
verdict-other-reading = 另一种解读
verdict-wrong = 错误
verdict-unreadable = 无法读取
status-missing = 未交
status-duplicate = 重复提交
status-unlisted = 不在名单中
column-student = 学号
column-name = 姓名
column-file = 文件
column-status = 提交情况
column-verdict = 结果
column-explanation = 说明
column-mistake = 错因
column-certain = 人数
column-possible = 疑似
difference-differs = 第 { $case } 组的答案与预期不符。
difference-stops-short = 输出在第 { $case } 组之前就结束了。
difference-goes-on = 输出中有第 { $case } 组的答案，但输入中没有这一组。
expected = 预期输出
got = 你的输出
with-mistake = 犯此错误时的输出
small-input = 能暴露问题的小数据
probe = 要区分它们，请用这组输入运行程序
parts-at = 从第 { $step } 步起出现分歧。
fits = 有 { $count } 种解释（一个或一对已知错误）恰好得出这个输出。
fits-none = 已知错误无论单独还是成对出现，都得不出这个输出，我们不作猜测。请每步输出一行，找出最先出错的地方。
unexplained = 不属于已知错误
or = 或
other-reading-of = 题目有一处没有说清，换一种解读就会得到这个输出：{ $point }。
uncaught = 这套测试数据查不出：{ $mistake }。
no-fair-case = 在这套规则下，找到的每组数据要么胜负未分，要么结果取决于解读。
steps-right = 到第 { $step } 步为止都正确（共 { $length } 步）。
steps-wrong = 最先出错的是第 { $step } 步（第 { $line } 行）：“{ $got }”应为“{ $expected }”。
steps-beyond = 第 { $step } 步已是最后一步，第 { $line } 行是多余的。

## Points that the IQ problem leaves open

point-defence-cost = 防御何时消耗能量
point-defend3-cost = DEFEND3 消耗多少能量
point-cover = 防御能挡住哪些攻击
point-overspend = 透支能量会怎样
point-play-on = 小明的输出到哪里结束
point-exactly = 小红有多少能量时小明会防御

## Known mistakes

mistake-wall-turn-first = 没到墙就掉头
why-wall-turn-first = 程序发现会越界就先掉头，再走完整步（18 到 16）。应当碰墙反弹：18、19、18。
mistake-wall-stop = 到墙就停下
why-wall-stop = 程序走到尽头那一格就停了（18 到 19）。剩下的距离应当往回走：18、19、18。
mistake-fight-after-last-move = 走完最后一步还交手
why-fight-after-last-move = 程序在第 N 步之后又判断了一次交手。交手发生在每步的开头，最后一次移动之后不再交手。
mistake-move-before-fight = 先移动后交手
why-move-before-fight = 程序每步都先移动再交手。应当先交手，第一次移动之前也不例外。
mistake-strike-in-turn = 先后出手
why-strike-in-turn = 程序用已被扣减的生命力计算第二个人的攻击力。应当先算出双方的攻击力，再扣生命力。
mistake-round-attack = 攻击力四舍五入
why-round-attack = 程序对攻击力做了四舍五入。应当直接舍去小数部分。
mistake-truncate-early = 过早取整
why-truncate-early = 程序在做乘法之前就舍去了加权和的小数部分。应当只在最后取整一次。
mistake-divide-first = 先除以 100
why-divide-first = 程序用浮点数先除以 100 再相乘，本该是 29 的结果就成了 28.999…。请把权重扩大 10 倍，用整数计算，最后再做除法。
mistake-swapped-weights = Z 的权重写反了
why-swapped-weights = 程序把 Z 的内力和武艺的权重写反了。题目中内力的权重是 0.2，武艺是 0.8。
mistake-corpse-walks = 死后还在走
why-corpse-walks = 程序让死去的侠客继续移动。倒下后应当留在原地。
mistake-corpse-fights = 死后还交手
why-corpse-fights = 程序见两人同格就让他们交手。两人都活着才会交手。
mistake-zero-survives = 生命力为 0 仍存活
why-zero-survives = 程序只把生命力小于 0 当作死亡。恰好为 0 也是死亡。
mistake-life-floor = 负的生命力输出为 0
why-life-floor = 生命力为负时，程序输出了 0。应当照实输出。
mistake-one-step-more = 多走一步
why-one-step-more = 程序走了 N + 1 步。请检查循环的边界。
mistake-one-step-less = 少走一步
why-one-step-less = 程序走了 N − 1 步。请检查循环的边界。
mistake-peeks = 小明偷看
why-peeks = 小明还没出手，程序就把小红本回合的手势算进了她的能量。他只能看到之前的回合。
mistake-guard-before-grenade = 防御排在手雷之前
why-guard-before-grenade = 程序先判断“小红有 2 点能量”，再判断“小明有 3 点能量”。样例第 8 回合表明手雷优先。
mistake-free-defence = 防御不耗能量
why-free-defence = 程序从不为防御扣能量。样例中 DEFEND1 和 DEFEND2 各消耗 1 点。
mistake-no-third-turn-guard = 第 3 回合漏了防御
why-no-third-turn-guard = 程序漏掉了第 3 回合的规则：如果小红的第二个手势是 IQ，小明就出 DEFEND2。
