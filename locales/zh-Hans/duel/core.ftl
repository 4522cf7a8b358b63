### Sentences for what the core reports of the duel. The page and the command both use them.

## Refused input

error-steps-missing = 缺少步数
error-steps-negative = 步数不能为负
error-steps-limit = 步数太多，每组最多 { $limit } 步
error-case-count = 这一行说有 { $stated } 组数据，后面却有 { $found } 组
error-cases-limit = 数据太多，一个文件最多 { $limit } 组
error-file-steps-limit = 步数太多，一个文件加起来最多 { $limit } 步
error-hero-expected = 这里应该是 X 或 Z，却写成了“{ $text }”
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出现了两次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之间

## How an input was read

note-case-count = 第 { $line } 行是数据组数，已跳过。这道题的输入没有这一行。
note-many-steps = 第 { $line } 行：原题中 N 小于 1000。

## What happened

duel-start = X 从第 { $x } 格出发，Z 从第 { $z } 格出发，都面朝右。
duel-fight = 第 { $step } 步：两人都在第 { $cell } 格，交手一次。
duel-falls = 第 { $step } 步：两人在第 { $cell } 格交手，{ $hero } 倒下。
duel-both-fall = 第 { $step } 步：两人在第 { $cell } 格交手，同归于尽。
duel-bounce = 第 { $step } 步：{ $hero } 碰墙反弹：{ $from }、{ $wall }、{ $to }。
duel-meet = 第 { $step } 步：两人都落在第 { $cell } 格。
duel-cross = 第 { $step } 步：两人擦肩而过，不交手。
duel-walk = 第 { $step } 步：X 走到第 { $x } 格，Z 跳到第 { $z } 格。
duel-alone = 第 { $step } 步：{ $hero } 一个人走到第 { $cell } 格。
duel-still = 第 { $step } 步：已经没有人能走了。

## Known mistakes

mistake-wall-turn-first = 没到墙就掉头
why-wall-turn-first = 程序一看要撞墙就提前掉头，从 18 跳到了 16。应该碰到墙再弹回来：18、19、18。
mistake-wall-stop = 到墙就停下
why-wall-stop = 程序从 18 走到 19 就停了。没走完的那一格应该往回走：18、19、18。
mistake-fight-after-last-move = 走完最后一步还交手
why-fight-after-last-move = 走完第 N 步，程序又判断了一次要不要交手。交手只发生在每一步的开头，最后一步走完就结束了。
mistake-move-before-fight = 先移动后交手
why-move-before-fight = 程序每一步都先移动、后交手，顺序反了。应该先交手，第 1 步也一样。
mistake-strike-in-turn = 先后出手
why-strike-in-turn = 程序先扣了一个人的生命力，再拿扣过的值算他的攻击力。应该先把两人的攻击力都算出来，再一起扣。
mistake-round-attack = 攻击力四舍五入
why-round-attack = 程序把攻击力四舍五入了。应该直接舍去小数部分。
mistake-truncate-early = 过早取整
why-truncate-early = 程序刚算完内力和武艺那个括号，就把小数舍去了。应该全部算完，最后再舍去。
mistake-divide-first = 先除以 100
why-divide-first = 程序用浮点数先除以 100 再相乘，本该是 29 的结果就成了 28.999…。把 0.5、0.2、0.8 都乘 10，全用整数算，最后再除以 1000。
mistake-swapped-weights = Z 的权重写反了
why-swapped-weights = 程序把 Z 的两个权重写反了。按题目，应该是内力乘 0.2，武艺乘 0.8。
mistake-corpse-walks = 死后还在走
why-corpse-walks = 人已经倒下了，程序还让他接着走。他应该留在原地。
mistake-corpse-fights = 死后还交手
why-corpse-fights = 程序只要两人在同一格就让他们交手。还得两人都活着才行。
mistake-zero-survives = 生命力为 0 仍存活
why-zero-survives = 生命力小于 0，程序才算他死了。其实等于 0 也算。
mistake-life-floor = 负的生命力输出为 0
why-life-floor = 生命力是负数时，程序输出了 0。应该是多少就输出多少。
mistake-one-step-more = 多走一步
why-one-step-more = 程序走了 N + 1 步。请检查循环的边界。
mistake-one-step-less = 少走一步
why-one-step-less = 程序走了 N − 1 步。请检查循环的边界。
