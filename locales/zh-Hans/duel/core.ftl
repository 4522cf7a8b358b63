### Sentences for what the core reports of the duel. The page and the command both use them.

## Refused input

error-steps-missing = 缺少步数
error-steps-negative = 步数不能为负
error-steps-limit = 步数超过每组 { $limit } 步的上限
error-cases-limit = 超过每个文件 { $limit } 组数据的上限
error-file-steps-limit = 超过每个文件 { $limit } 步的上限
error-hero-expected = 此处应为 X 或 Z，却是“{ $text }”
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出现了两次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之间

## How an input was read

note-many-steps = 第 { $line } 行：原题中 N 小于 1000。

## What happened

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
