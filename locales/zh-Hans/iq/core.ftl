### Sentences for what the core reports of the IQ game. The page and the command both use them.

## Refused input

error-no-gestures = 没有手势
error-not-gesture = “{ $text }”不是手势，最接近的是 { $nearest }
error-attack-level = 攻击只有 1 到 3 级
error-defence-level = 防御只有 1 到 3 级
error-gesture-off = 按这套规则不能出 { $gesture }
error-gestures-limit = 手势太多，最多 { $limit } 个
error-after-ending = 赢家后面不能再写别的

## How an input was read

note-ignored = 分出胜负后还有 { $count } 个手势，没有用上。

## What happened

iq-calm = 第 { $turn } 回合：小明出 { $ming }，小红出 { $hong }，没人攻击。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 和小红的 { $hong } 互相抵消。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 挡住了小红的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小红的 { $hong } 挡住了小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小红出 { $hong }，被小明的 { $ming } 打中。
iq-hong-kills = 第 { $turn } 回合：小明出 { $ming }，被小红的 { $hong } 打中。
iq-rule-and-energy =
    { $rule ->
        [0] 哪条规则都不符合
       *[other] 小明用的是规则 { $rule }
    }；能量：小明 { $ming }{ $mingPaid ->
        [overspent] （不够扣）
       *[paid] {""}
    }，小红 { $hong }{ $hongPaid ->
        [overspent] （不够扣）
       *[paid] {""}
    }。

## Points that the IQ problem leaves open

point-defence-cost = 防御什么时候花能量
point-defend3-cost = DEFEND3 花多少能量
point-cover = 防御能挡住哪些攻击
point-overspend = 能量不够时怎么办
point-play-on = 小明的输出到哪里结束
point-exactly = 小红有多少能量时小明会防御

## Known mistakes

mistake-peeks = 小明偷看
why-peeks = 小明还没出手，程序就把小红本回合的手势算进了她的能量。小明只能知道前面几回合的情况。
mistake-guard-before-grenade = 规则 4 和规则 5 的顺序反了
why-guard-before-grenade = 程序先判断“小红至少有 2 点能量”，再判断“小明至少有 3 点能量”，顺序反了。看样例第 8 回合：两条都符合时，小明出的是手雷（ATTACK3）。
mistake-free-defence = 防御不耗能量
why-free-defence = 出防御时，程序没有扣能量。样例里 DEFEND1 和 DEFEND2 各花了 1 点。
mistake-no-third-turn-guard = 第 3 回合漏了防御
why-no-third-turn-guard = 程序漏掉了第 3 回合的规则：如果小红第 2 回合出的是 IQ，小明就出 DEFEND2。
