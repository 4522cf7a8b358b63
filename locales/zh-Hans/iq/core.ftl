### Sentences for what the core reports of the IQ game. The page and the command both use them.

## Refused input

error-no-gestures = 没有手势
error-not-gesture = 不是手势；与“{ $text }”最接近的是 { $nearest }
error-attack-level = 攻击只有 1 到 3 级
error-defence-level = 防御只有 1 到 3 级
error-gesture-off = 这套规则禁用了 { $gesture }
error-gestures-limit = 手势超过 { $limit } 个的上限
error-after-ending = 胜者之后不能再有内容

## How an input was read

note-ignored = 已忽略终局之后的 { $count } 个手势。

## What happened

iq-calm = 第 { $turn } 回合：小明出 { $ming }，小红出 { $hong }，无人攻击。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 与小红的 { $hong } 相互抵消。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 挡住了小红的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小红的 { $hong } 挡住了小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小明的 { $ming } 击败了小红的 { $hong }。
iq-hong-kills = 第 { $turn } 回合：小红的 { $hong } 击败了小明的 { $ming }。
iq-rule-and-energy =
    { $rule ->
        [0] 小明没有适用的规则
       *[other] 小明依据规则 { $rule }
    }；能量：小明 { $ming }{ $mingPaid ->
        [overspent] （透支）
       *[paid] {""}
    }，小红 { $hong }{ $hongPaid ->
        [overspent] （透支）
       *[paid] {""}
    }。

## Points that the IQ problem leaves open

point-defence-cost = 防御何时消耗能量
point-defend3-cost = DEFEND3 消耗多少能量
point-cover = 防御能挡住哪些攻击
point-overspend = 能量不够时怎么办
point-play-on = 小明的输出到哪里结束
point-exactly = 小红有多少能量时小明会防御

## Known mistakes

mistake-peeks = 小明偷看
why-peeks = 小明还没出手，程序就把小红本回合的手势算进了她的能量。他只能看到之前的回合。
mistake-guard-before-grenade = 防御排在手雷之前
why-guard-before-grenade = 程序先判断“小红有 2 点能量”，再判断“小明有 3 点能量”。样例第 8 回合表明手雷优先。
mistake-free-defence = 防御不耗能量
why-free-defence = 程序从不为防御扣能量。样例中 DEFEND1 和 DEFEND2 各消耗 1 点。
mistake-no-third-turn-guard = 第 3 回合漏了防御
why-no-third-turn-guard = 程序漏掉了第 3 回合的规则：如果小红的第二个手势是 IQ，小明就出 DEFEND2。
