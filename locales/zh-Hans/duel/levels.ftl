### The duel's levels.

level-duel-1-name = 后来居上
level-duel-1-goal = 给 Z 选个起点，让两人在第 10 格交手。
level-duel-1-hint = X 走到那里要几步？同样的步数，Z 能走两倍远。
level-duel-1-idea = 每一步，X 走 1 格，Z 走 2 格。程序要做的，就是用循环把这件事重复 N 次。
level-duel-1-answer = Z 从第 4 格出发，3 步之后两人都到第 10 格。

level-duel-2-name = 擦肩而过
level-duel-2-goal = 给 X 选个起点，让两人在第 5 步擦肩而过，不交手。
level-duel-2-hint = 先看 Z 第 4 步、第 5 步各走到哪里。X 可不能和他落在同一格。
level-duel-2-idea = 擦肩而过不算相遇。程序每一步只要判断一次：两人的位置相等吗？
level-duel-2-answer = X 从第 7 格或第 8 格出发。第 5 步 Z 从 13 跳到 11，正好错开。

level-duel-3-name = 撞墙反弹
level-duel-3-goal = 给 Z 选个起点，让他走完 6 步正好停在第 12 格。
level-duel-3-hint = 他一共走 12 格：先走到墙边，剩下的往回走。
level-duel-3-idea = 走到一半撞墙，就弹回来接着走：18、19、18。所以程序除了位置，还要记住方向。
level-duel-3-answer = Z 从第 14 格出发，依次到 16、18、18、16、14、12。

level-duel-4-name = 相逢不动手
level-duel-4-goal = 给 X 选个起点，让两人最后停在同一格，却一次也没交手。
level-duel-4-hint = 交手是在每一步的开头。要是没有下一步了呢？
level-duel-4-idea = 每一步都是先交手、再移动，所以最后一步走完就不打了。循环里这两件事的顺序不能反。
level-duel-4-answer = X 从第 4 格出发，最后一步两人同时走到第 11 格。

level-duel-5-name = 以弱胜强
level-duel-5-goal = 给 Z 分配 100 点，打倒 X，自己还要活着。
level-duel-5-hint = 看看 Z 的攻击力公式：内力和武艺，哪个更划算？别忘了生命力也能提高攻击力。
level-duel-5-idea = 两人的公式不一样：Z 的 1 点武艺顶 4 点内力。写程序时，别把 X 的系数照抄给 Z。
level-duel-5-answer = 比如内力 0、武艺 60、生命力 40：Z 打出 24，自己挨 27。

level-duel-6-name = 同归于尽
level-duel-6-goal = 给 X 分配 160 点，让两人同时倒下。
level-duel-6-hint = 生命力越高，X 打得越重。他最多能有多少生命力，还照样会被打倒？
level-duel-6-idea = 两人同时出手，生命力到 0 就算倒下。程序要先算好两个攻击力，再一起扣。
level-duel-6-answer = 生命力 40，剩下 120 点随意分给内力和武艺，两人正好都剩 0。

level-duel-7-name = 手下留情
level-duel-7-goal = 调整 Z 的武艺，让 X 正好剩 1 点生命力。
level-duel-7-hint = 每 1 点武艺让 Z 的攻击力多 0.48。算出来的小数去哪儿了？
level-duel-7-idea = 小数直接舍去，不是四舍五入：28.8 只算 28。程序里先用整数乘完，最后再除。
level-duel-7-answer = 武艺 61 或 62，攻击力都是 29。武艺 60 算出来是 28.8，只算 28。

level-duel-8-name = 十亿步之后
level-duel-8-goal = 走完 1,000,000,000 步，X 和 Z 各在第几格？
level-duel-8-hint = 找一找：走到第几步，两人的位置和方向都跟开始时一模一样？
level-duel-8-idea = 每 36 步就重复一遍，所以只要看 N 除以 36 的余数。找到周期，就不用真的循环十亿次。
level-duel-8-answer = X 在第 7 格，Z 在第 13 格。十亿除以 36 余 28，看第 28 步就行。

## How an attempt ended

outcome-duel-fought-there = 第 { $step } 步，两人正好在第 { $cell } 格交手。
outcome-duel-fought-elsewhere = 两人在第 { $cell } 格交手了，不是第 { $wanted } 格。
outcome-duel-no-fight = { $steps } 步走完了，两人还没交上手。
outcome-duel-unwanted-fight = 两人在第 { $cell } 格碰上，第 { $step } 步打起来了。
outcome-duel-passed = 第 { $step } 步，两人擦肩而过。
outcome-duel-passed-mistimed = 是错开了，不过是在第 { $step } 步，不是第 { $wanted } 步。
outcome-duel-never-passed = { $steps } 步走完了，两人还没错开。
outcome-duel-ended-there = { $hero } 撞墙弹回来，正好停在第 { $cell } 格。
outcome-duel-ended-elsewhere = { $hero } 停在了第 { $cell } 格，不是第 { $wanted } 格。
outcome-duel-ended-together = 最后一步两人都到了第 { $cell } 格，已经来不及交手了。
outcome-duel-ended-apart = 是没交手，可 X 停在第 { $x } 格，Z 停在第 { $z } 格。
outcome-duel-fell = { $hero } 挨了 { $attack } 点，倒下了。
outcome-duel-still-stands = { $hero } 挨了 { $attack } 点，还剩 { $life } 点生命力，没倒下。
outcome-duel-last-standing = { $hero } 赢了，还剩 { $life } 点生命力。
outcome-duel-both-fell = 两人同时倒下：X 的生命力是 { $x }，Z 是 { $z }。
outcome-duel-left-exactly = 攻击力算出来是 { $exact }，扣 { $attack } 点，{ $hero } 正好剩 { $life } 点。
outcome-duel-left-other = 攻击力算出来是 { $exact }，扣 { $attack } 点，{ $hero } 剩 { $life } 点，不是 { $wanted } 点。
outcome-duel-both-right = 答对了：X 在第 { $x } 格，Z 在第 { $z } 格。

## Refused attempts

error-points-limit = 一共用了 { $used } 点，这一关只有 { $limit } 点
outcome-duel-not-both = X 在第 { $x } 格，Z 在第 { $z } 格？至少有一个不对。
