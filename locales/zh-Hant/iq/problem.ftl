### The problem of the IQ game, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-iq-teaser = 集氣、攻擊還是防禦？兩人同時出手。小明只照六條規則出手，而且不能偷看。你贏得了他嗎？
problem-iq-topics = 字串 · 依序判斷
problem-iq-source = 改寫自洛谷 U256105。原題的基本規則在 U255390 裡，我們沒能找到，是根據範例和範例說明還原的。
problem-iq-story = 下課時，小明和小紅玩拍手遊戲：每回合兩人同時出一個手勢，直到有人被打中。小明總是照固定的幾條規則出手。現在給你小紅的手勢，請寫一個程式，替小明出手。
problem-iq-rules =
    兩人一開始都沒有能量。能量不夠還硬出手勢，不算犯規。
    | 手勢 | 能量 | 作用
    { $gestures }
    小明只知道前面幾回合的情況。他由上往下看這幾條規則，哪條先符合就用哪條：
    { $ming }
problem-iq-input = 一行，依序是小紅每回合的手勢，連在一起寫，中間沒有空格。
problem-iq-output = 第一行是小明每回合的手勢，同樣連在一起寫。第二行是贏家：`MING` 或 `HONG`。
problem-iq-sample = 這一局打了八個回合。
problem-iq-limits = 擂台最多能處理 100000 個手勢。
problem-iq-forced =
    - 兩人都攻擊時，等級高的贏。
    - 如果小明沒有欠能量，那麼範例裡的 `DEFEND1` 和 `DEFEND2` 各花了 1 點。
    - 小明先看規則 4，再看規則 5。原題裡這兩條的順序是反的。
problem-iq-assumed =
    - 防禦不管有沒有擋住攻擊都要花能量，`DEFEND3` 花 2 點。
    - 防禦也擋得住等級比它低的攻擊。
    - 同級的攻擊互相抵銷，能量照扣。
    - 能量不夠時手勢照樣有效，能量扣成負數。
    - 規則 5 以「至少 2 點」來算，而不是「剛好 2 點」。
    - 一有人被打中就不再往下輸出。如果小紅的手勢用完了還沒分出勝負，第二行輸出 `UNDECIDED`。

## What depends on the rules in force. The first is added to the rules of a variant.

problem-iq-variant =
    - 同級的攻擊互相抵銷，能量照扣。
    - { problem-iq-defence-cost }
    - { problem-iq-overspend }
    - { problem-iq-end }沒分出勝負的話，第二行輸出 `UNDECIDED`。
problem-iq-attack =
    { $cover ->
        [own-level] 對方出 `IQ`、更低級的攻擊或是不同級的防禦，就能打中對方
       *[and-lower] 對方出 `IQ`，或是攻擊、防禦的等級比它低，就能打中對方
    }
problem-iq-defend =
    { $cover ->
        [own-level] 只擋得住同級的攻擊
       *[and-lower] 擋住同級或更低級的攻擊
    }
problem-iq-rule-1 = 第 { $at } 回合：出 `{ $gesture }`。
problem-iq-rule-2 = { problem-iq-rule-1 }
problem-iq-rule-3 = 第 { $at } 回合，如果小紅第 { $before } 回合出的是 `IQ`：出 `{ $gesture }`。
problem-iq-rule-4 = 自己至少有 { $at } 點能量：出 `{ $gesture }`。
problem-iq-rule-5 =
    { $exactly ->
        [on] 小紅剛好有 { $at } 點能量：出 `{ $gesture }`。
       *[off] 小紅至少有 { $at } 點能量：出 `{ $gesture }`。
    }
problem-iq-rule-6 = 都不符合：出 `{ $gesture }`。
problem-iq-no-rule = 一條都不符合，就出 `IQ`。
problem-iq-defence-cost =
    { $defence-cost ->
        [on-block] 防禦擋住了攻擊才花能量。
        [never] 防禦不花能量。
       *[always] 防禦不管有沒有擋住攻擊都要花能量。
    }
problem-iq-overspend =
    { $overspend ->
        [floor] 能量不夠時手勢照樣有效，能量扣到 0 為止。
        [skip] 小明能量不夠就跳過那條規則；小紅的能量可以扣成負數。
       *[debt] 能量不夠時手勢照樣有效，能量扣成負數。
    }
problem-iq-end =
    { $play-on ->
        [on] 小明一直出到小紅的手勢用完，勝負看誰先被打中。
       *[off] 一有人被打中就不再往下輸出。
    }
