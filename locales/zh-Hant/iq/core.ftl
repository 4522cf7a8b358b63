### Sentences for what the core reports of the IQ game. The page and the command both use them.

## Refused input

error-no-gestures = 沒有任何手勢
error-not-gesture = 「{ $text }」不是手勢，最接近的是 { $nearest }
error-attack-level = 攻擊只有 1 到 3 級
error-defence-level = 防禦只有 1 到 3 級
error-gesture-off = 這套規則停用了 { $gesture }
error-gestures-limit = 超過 { $limit } 個手勢的上限
error-after-ending = 勝者之後不能再有其他內容

## How an input was read

note-ignored = 已忽略遊戲結束後的 { $count } 個手勢。

## What happened

iq-calm = 第 { $turn } 回合：小明出 { $ming }，小紅出 { $hong }，沒有人攻擊。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 和小紅的 { $hong } 互相抵銷。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 擋下小紅的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小紅的 { $hong } 擋下小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小明的 { $ming } 擊敗小紅的 { $hong }。
iq-hong-kills = 第 { $turn } 回合：小紅的 { $hong } 擊敗小明的 { $ming }。
iq-rule-and-energy =
    { $rule ->
        [0] 他沒有適用的規則
       *[other] 他依照規則 { $rule }
    }；能量：小明 { $ming }{ $mingPaid ->
        [overspent] （透支）
       *[paid] {""}
    }，小紅 { $hong }{ $hongPaid ->
        [overspent] （透支）
       *[paid] {""}
    }。

## Points that the IQ problem leaves open

point-defence-cost = 防禦何時消耗能量
point-defend3-cost = DEFEND3 消耗多少能量
point-cover = 防禦擋得住哪些攻擊
point-overspend = 能量不夠時怎麼辦
point-play-on = 小明的輸出到哪裡結束
point-exactly = 小明何時提防小紅的能量

## Known mistakes

mistake-peeks = 小明偷看
why-peeks = 小明還沒決定，程式就把小紅這回合的手勢算進她的能量。他只能看到先前的回合。
mistake-guard-before-grenade = 防禦排在手榴彈之前
why-guard-before-grenade = 程式先檢查「小紅有 2 點」，才檢查「小明有 3 點」。從範例的第 8 回合可知，手榴彈優先。
mistake-free-defence = 防禦不扣能量
why-free-defence = 程式在防禦時從不扣能量。範例中 DEFEND1 和 DEFEND2 各消耗 1 點。
mistake-no-third-turn-guard = 第 3 回合沒防禦
why-no-third-turn-guard = 程式漏了第 3 回合的規則：如果小紅的第二個手勢是 IQ，小明就出 DEFEND2。
