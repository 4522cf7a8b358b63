### Sentences for what the core reports of the IQ game. The page and the command both use them.

## Refused input

error-no-gestures = 沒有任何手勢
error-not-gesture = 「{ $text }」不是手勢，最接近的是 { $nearest }
error-attack-level = 攻擊只有 1 到 3 級
error-defence-level = 防禦只有 1 到 3 級
error-gesture-off = 照這套規則不能出 { $gesture }
error-gestures-limit = 手勢太多，最多 { $limit } 個
error-after-ending = 贏家後面不能再寫別的

## How an input was read

note-ignored = 分出勝負後還有 { $count } 個手勢，沒有用到。

## What happened

iq-calm = 第 { $turn } 回合：小明出 { $ming }，小紅出 { $hong }，沒有人攻擊。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 和小紅的 { $hong } 互相抵銷。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 擋住小紅的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小紅的 { $hong } 擋住小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小紅出 { $hong }，被小明的 { $ming } 打中。
iq-hong-kills = 第 { $turn } 回合：小明出 { $ming }，被小紅的 { $hong } 打中。
iq-rule-and-energy =
    { $rule ->
        [0] 每條規則都不符合
       *[other] 小明用的是規則 { $rule }
    }；能量：小明 { $ming }{ $mingPaid ->
        [overspent] （不夠扣）
       *[paid] {""}
    }，小紅 { $hong }{ $hongPaid ->
        [overspent] （不夠扣）
       *[paid] {""}
    }。

## Points that the IQ problem leaves open

point-defence-cost = 防禦什麼時候花能量
point-defend3-cost = DEFEND3 花多少能量
point-cover = 防禦擋得住哪些攻擊
point-overspend = 能量不夠時怎麼辦
point-play-on = 小明的輸出到哪裡結束
point-exactly = 小紅有多少能量時小明會防禦

## Known mistakes

mistake-peeks = 小明偷看
why-peeks = 小明還沒決定，程式就把小紅這回合的手勢算進她的能量。小明只能知道前面幾回合的情況。
mistake-guard-before-grenade = 規則 4 和規則 5 的順序反了
why-guard-before-grenade = 程式先檢查「小紅至少有 2 點能量」，才檢查「小明至少有 3 點能量」，順序反了。看範例第 8 回合：兩條都符合時，小明出的是手榴彈（ATTACK3）。
mistake-free-defence = 防禦不扣能量
why-free-defence = 出防禦時，程式沒有扣能量。範例裡 DEFEND1 和 DEFEND2 各花了 1 點。
mistake-no-third-turn-guard = 第 3 回合沒防禦
why-no-third-turn-guard = 程式漏了第 3 回合的規則：如果小紅第 2 回合出的是 IQ，小明就出 DEFEND2。
