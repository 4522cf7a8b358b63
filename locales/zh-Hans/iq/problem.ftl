### The problem of the IQ game, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-iq-teaser = 蓄能、攻击还是防御？两人同时出手。小明只按六条规则出手，还不许偷看。你能赢他吗？
problem-iq-topics = 字符串 · 按顺序判断
problem-iq-source = 改写自洛谷 U256105。原题的基础规则在 U255390 里，我们没能找到，是根据样例和样例说明还原的。
problem-iq-story = 课间，小明和小红玩拍手游戏：每回合两人同时出一个手势，直到有人被打中。小明总是按固定的几条规则出手。现在给出小红的手势，请你写一个程序，替小明出手。
problem-iq-rules =
    两人起初都没有能量。能量不够还硬出手势，不算犯规。
    | 手势 | 能量 | 作用
    { $gestures }
    小明只知道前面几回合的情况。他从上往下看这几条规则，哪条先符合就用哪条：
    { $ming }
problem-iq-input = 一行，依次是小红每回合的手势，连着写，中间没有空格。
problem-iq-output = 第一行是小明每回合的手势，同样连着写。第二行是赢家：`MING` 或 `HONG`。
problem-iq-sample = 这一局打了八个回合。
problem-iq-limits = 擂台最多能处理 100000 个手势。
problem-iq-forced =
    - 两人都攻击时，等级高的赢。
    - 如果小明没有欠能量，那么样例里的 `DEFEND1` 和 `DEFEND2` 各花了 1 点。
    - 小明先看规则 4，再看规则 5。原题里这两条的顺序是反的。
problem-iq-assumed =
    - 防御不管有没有挡住攻击都要花能量，`DEFEND3` 花 2 点。
    - 防御也挡得住等级比它低的攻击。
    - 同级的攻击互相抵消，能量照扣。
    - 能量不够时手势照样有效，能量扣成负数。
    - 规则 5 按“至少 2 点”算，而不是“正好 2 点”。
    - 一有人被打中就不再往下输出。如果小红的手势用完了还没分出胜负，第二行输出 `UNDECIDED`。

## What depends on the rules in force. The first is added to the rules of a variant.

problem-iq-variant =
    - 同级的攻击互相抵消，能量照扣。
    - { problem-iq-defence-cost }
    - { problem-iq-overspend }
    - { problem-iq-end }没分出胜负的话，第二行输出 `UNDECIDED`。
problem-iq-attack =
    { $cover ->
        [own-level] 对方出 `IQ`、更低级的攻击或者不同级的防御，就能打中对方
       *[and-lower] 对方出 `IQ`，或者攻击、防御的等级比它低，就能打中对方
    }
problem-iq-defend =
    { $cover ->
        [own-level] 只挡得住同级的攻击
       *[and-lower] 挡住同级或更低级的攻击
    }
problem-iq-rule-1 = 第 { $at } 回合：出 `{ $gesture }`。
problem-iq-rule-2 = { problem-iq-rule-1 }
problem-iq-rule-3 = 第 { $at } 回合，如果小红第 { $before } 回合出的是 `IQ`：出 `{ $gesture }`。
problem-iq-rule-4 = 自己至少有 { $at } 点能量：出 `{ $gesture }`。
problem-iq-rule-5 =
    { $exactly ->
        [on] 小红正好有 { $at } 点能量：出 `{ $gesture }`。
       *[off] 小红至少有 { $at } 点能量：出 `{ $gesture }`。
    }
problem-iq-rule-6 = 都不符合：出 `{ $gesture }`。
problem-iq-no-rule = 一条都不符合，就出 `IQ`。
problem-iq-defence-cost =
    { $defence-cost ->
        [on-block] 防御挡住了攻击才花能量。
        [never] 防御不花能量。
       *[always] 防御不管有没有挡住攻击都要花能量。
    }
problem-iq-overspend =
    { $overspend ->
        [floor] 能量不够时手势照样有效，能量扣到 0 为止。
        [skip] 小明能量不够就跳过那条规则；小红的能量可以扣成负数。
       *[debt] 能量不够时手势照样有效，能量扣成负数。
    }
problem-iq-end =
    { $play-on ->
        [on] 小明一直出到小红的手势用完，胜负看谁先被打中。
       *[off] 一有人被打中就不再往下输出。
    }
