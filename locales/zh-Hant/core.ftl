### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 個字元：{ $cause }
in-file = { $file }：{ $cause }
error-too-large = 超過 { $mib } MiB 的上限
error-too-many-files = 超過 { $limit } 份作業的上限
error-binary = 不是文字檔
error-encoding = 不是 UTF-8、UTF-16、GBK 或 Big5 編碼的文字
error-empty = 沒有內容
error-unopened = 已損毀、鎖定或加密
error-not-number = 「{ $text }」不是數字
error-not-whole = { $text } 不是整數
error-rounded = { $text } 可能經過四捨五入，請寫出完整的數字
error-out-of-range =
    { $name ->
        [force] 內力
        [skill] 武藝
        [life] 生命力
        [pick] 選的號碼
        [case] 測資編號
        [row] 列號
        [column] 行號
        [count] 數量
       *[other] { $name }{" "}
    }必須在 { $min } 到 { $max } 之間，不能是「{ $text }」
error-row-length = 需要 { $needed } 個數，卻有 { $found } 個
error-steps-missing = 缺少步數
error-steps-negative = 步數不能是負數
error-steps-limit = 超過步數上限，每筆測資最多 { $limit } 步
error-cases-limit = 超過每個檔案 { $limit } 筆測資的上限
error-file-steps-limit = 超過每個檔案 { $limit } 步的上限
error-hero-expected = 這裡應該是 X 或 Z，卻是「{ $text }」
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出現了兩次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之間
error-overflow = 在這套規則下，數值會溢位
error-no-gestures = 沒有任何手勢
error-not-gesture = 「{ $text }」不是手勢，最接近的是 { $nearest }
error-attack-level = 攻擊只有 1 到 3 級
error-defence-level = 防禦只有 1 到 3 級
error-gesture-off = 這套規則停用了 { $gesture }
error-gestures-limit = 超過 { $limit } 個手勢的上限
error-after-ending = 勝者之後不能再有其他內容
error-no-board = 沒有數字可以排成棋盤
error-size-limit = 超過 N 的上限 { $limit }
error-size-zero = N 至少要是 1
error-empty-cell = 有一格是空的
error-negative = 數量不能是負數
error-count-limit = { $text } 超過每格 { $limit } 隻殭屍的上限
error-row-count = 需要 { $needed } 列，卻有 { $found } 列
error-row-lost-to-title = 這一行不是以數字開頭，已當成標題略過；表格因此比所需的 { $needed } 列少一列
error-two-readings = 這份輸入有兩種讀法：逗號若是分隔符號，就是 { $separated }×{ $separated } 的棋盤；若是千分位符號，則是另一個 { $grouped }×{ $grouped } 的棋盤。請用空格分隔數字，不要加千分位符號
error-pick-taken = { $pick } 已經被選走了
error-not-rules = 不是擂台的規則檔；規則檔以「leitai-rules 1」開頭，接著寫遊戲名稱
error-newer-version = 版本「{ $text }」需要較新的擂台
error-other-game = 這是另一個遊戲（{ $text }）的規則
error-unknown-setting = 沒有「{ $text }」這項設定
error-bad-choice = { $name } 不能是「{ $text }」，可以是 { $choices }
error-step-line = 不是一步的紀錄；對決請寫成「X 8 100 Z 12 100」，IQ 遊戲請寫成「IQ 1 ATTACK1 0」
error-student-twice = { $text } 列了兩次
error-no-student-number = 沒有學號
bad-student-number = 「{ $text }」不是學號；學號要有數字，也可以含英文字母

## How an input was read

note-title = 第 { $line } 行視為標題，已略過：「{ $text }」。
note-more-titles = 另外略過了 { $count } 行標題。
note-thousands = 逗號視為千分位符號。
note-labels = { $n }×{ $n }，已略過列號與行號。
note-bare = { $n }×{ $n }，開頭沒有寫 N。
note-many-steps = 第 { $line } 行：題目的 N 小於 1000。
note-large-board = N 是 { $n }；題目最多只到 1000。
note-large-count = 有一格是 { $max }；題目最多只到 1000。
note-ignored = 已忽略遊戲結束後的 { $count } 個手勢。

## What happened

case-number = 測資 { $case }
duel-start = X 從第 { $x } 格、Z 從第 { $z } 格出發，都面向右邊。
duel-fight = 第 { $step } 步：兩人都在第 { $cell } 格，於是交手。
duel-falls = 第 { $step } 步：兩人在第 { $cell } 格交手，{ $hero } 倒下。
duel-both-fall = 第 { $step } 步：兩人在第 { $cell } 格交手，雙雙倒下。
duel-bounce = 第 { $step } 步：{ $hero } 碰牆反彈：{ $from }、{ $wall }、{ $to }。
duel-meet = 第 { $step } 步：兩人都來到第 { $cell } 格。
duel-cross = 第 { $step } 步：兩人擦身而過，不會交手。
duel-walk = 第 { $step } 步：X 走到 { $x }，Z 跳到 { $z }。
duel-alone = 第 { $step } 步：{ $hero } 獨自前進到第 { $cell } 格。
duel-still = 第 { $step } 步：已經沒有人能動了。
iq-calm = 第 { $turn } 回合：小明出 { $ming }，小紅出 { $hong }，沒有人攻擊。
iq-cancel = 第 { $turn } 回合：小明的 { $ming } 和小紅的 { $hong } 互相抵銷。
iq-ming-blocks = 第 { $turn } 回合：小明的 { $ming } 擋下小紅的 { $hong }。
iq-hong-blocks = 第 { $turn } 回合：小紅的 { $hong } 擋下小明的 { $ming }。
iq-ming-kills = 第 { $turn } 回合：小明的 { $ming } 擊敗小紅的 { $hong }。
iq-hong-kills = 第 { $turn } 回合：小紅的 { $hong } 擊敗小明的 { $ming }。

## Marking

verdict-accepted = 正確
verdict-other-reading = 另一種解讀
verdict-wrong = 錯誤
verdict-unreadable = 無法判讀
status-missing = 缺交
status-duplicate = 重複繳交
status-unlisted = 不在名單上
column-student = 學號
column-name = 姓名
column-file = 檔案
column-status = 繳交
column-verdict = 結果
column-explanation = 說明
column-mistake = 錯誤
column-certain = 人數
column-possible = 無法確定
difference-differs = 第 { $case } 筆測資的答案與預期不符。
difference-stops-short = 輸出在第 { $case } 筆測資之前就結束了。
difference-goes-on = 輸出有第 { $case } 筆測資的答案，但輸入沒有這一筆。
expected = 預期輸出
got = 你的輸出
with-mistake = 犯這個錯時
small-input = 能看出問題的小測資
probe = 想分辨是哪一種，請用這份輸入執行程式
parts-at = 從第 { $step } 步開始不一樣。
fits =
    { $count ->
        [1] 有一種已知錯誤（或兩種錯誤的組合）恰好會得到這個輸出。
       *[other] 有 { $count } 種解釋都恰好會得到這個輸出。
    }
fits-none = 已知的錯誤不論單獨或兩兩組合，都得不到這個輸出，所以我們不亂猜。請每一步印一行，找出最早出錯的地方。
unexplained = 不是已知的錯誤
or = {" 或 "}
other-reading-of = 題目有一處沒說清楚，換一種解讀就會得到這個結果：{ $point }。
uncaught = 這組測資抓不到：{ $mistake }。
no-fair-case = 在這套規則下，找到的測資不是勝負未定，就是答案會隨解讀而變。
steps-right = 到第 { $step } 步為止都正確（共 { $length } 步）。
steps-wrong = 最早出錯的是第 { $step } 步（第 { $line } 行）：「{ $got }」應該是「{ $expected }」。
steps-beyond = 第 { $step } 步已是最後一步，卻還多了第 { $line } 行。

## Points that the IQ problem leaves open

point-defence-cost = 防禦何時消耗能量
point-defend3-cost = DEFEND3 消耗多少能量
point-cover = 防禦擋得住哪些攻擊
point-overspend = 能量透支會怎樣
point-play-on = 小明的輸出到哪裡結束
point-exactly = 小明何時提防小紅的能量

## Known mistakes

mistake-wall-turn-first = 還沒碰牆就轉身
why-wall-turn-first = 程式發現會出界就先轉身，再走完整步（18 到 16）。應該要反彈：18、19、18。
mistake-wall-stop = 碰牆就停
why-wall-stop = 程式走到最後一格就停住（18 到 19）。剩下的距離應該往回走：18、19、18。
mistake-fight-after-last-move = 最後移動完又交手
why-fight-after-last-move = 程式在第 N 步之後又檢查了一次交手。交手發生在每一步的開頭，所以最後一次移動後不會再交手。
mistake-move-before-fight = 先移動再交手
why-move-before-fight = 程式每一步都先移動再交手。應該先交手，第一次移動之前也不例外。
mistake-strike-in-turn = 輪流出招
why-strike-in-turn = 程式用已經被扣過的生命力，計算第二個人的攻擊力。應該先算好雙方的攻擊力，再一起扣。
mistake-round-attack = 攻擊力四捨五入
why-round-attack = 程式把攻擊力四捨五入了。小數應該無條件捨去。
mistake-truncate-early = 太早捨去小數
why-truncate-early = 程式還沒相乘，就捨去了加權和的小數。應該只在最後捨去一次。
mistake-divide-first = 先除以 100
why-divide-first = 程式用浮點數先除以 100 再相乘，於是 29 這樣的結果會變成 28.999…。請把權重乘以 10 改用整數運算，最後才做除法。
mistake-swapped-weights = Z 的權重顛倒
why-swapped-weights = 程式把 Z 的內力和武藝權重弄反了。題目中內力是 0.2，武藝是 0.8。
mistake-corpse-walks = 死了還在走
why-corpse-walks = 程式讓死去的俠客繼續移動。倒下的人應該留在原地。
mistake-corpse-fights = 死了還在打
why-corpse-fights = 程式只要兩人同格就交手。雙方都活著才會交手。
mistake-zero-survives = 生命力 0 還活著
why-zero-survives = 程式只把生命力小於 0 當作死亡。剛好是 0 也算死亡。
mistake-life-floor = 負的生命力印成 0
why-life-floor = 程式在生命力為負時印出 0。應該照實印出。
mistake-one-step-more = 多走一步
why-one-step-more = 程式跑了 N + 1 步。請檢查迴圈的邊界。
mistake-one-step-less = 少走一步
why-one-step-less = 程式跑了 N − 1 步。請檢查迴圈的邊界。
mistake-peeks = 小明偷看
why-peeks = 小明還沒決定，程式就把小紅這回合的手勢算進她的能量。他只能看到先前的回合。
mistake-guard-before-grenade = 防禦排在手榴彈之前
why-guard-before-grenade = 程式先檢查「小紅有 2 點」，才檢查「小明有 3 點」。從範例的第 8 回合可知，手榴彈優先。
mistake-free-defence = 防禦不扣能量
why-free-defence = 程式在防禦時從不扣能量。範例中 DEFEND1 和 DEFEND2 各消耗 1 點。
mistake-no-third-turn-guard = 第 3 回合沒防禦
why-no-third-turn-guard = 程式漏了第 3 回合的規則：如果小紅的第二個手勢是 IQ，小明就出 DEFEND2。
