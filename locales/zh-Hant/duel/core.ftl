### Sentences for what the core reports of the duel. The page and the command both use them.

## Refused input

error-steps-missing = 缺少步數
error-steps-negative = 步數不能是負數
error-steps-limit = 超過步數上限，每筆測資最多 { $limit } 步
error-cases-limit = 超過每個檔案 { $limit } 筆測資的上限
error-file-steps-limit = 超過每個檔案 { $limit } 步的上限
error-hero-expected = 這裡應該是 X 或 Z，卻是「{ $text }」
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出現了兩次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之間

## How an input was read

note-many-steps = 第 { $line } 行：題目的 N 小於 1000。

## What happened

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
