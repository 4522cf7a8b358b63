### Sentences for what the core reports of the duel. The page and the command both use them.

## Refused input

error-steps-missing = 缺少步數
error-steps-negative = 步數不能是負數
error-steps-limit = 步數太多，每筆測資最多 { $limit } 步
error-case-count = 這一行說有 { $stated } 筆測資，後面卻有 { $found } 筆
error-cases-limit = 測資太多，一個檔案最多 { $limit } 筆
error-file-steps-limit = 步數太多，一個檔案加起來最多 { $limit } 步
error-hero-expected = 這裡應該是 X 或 Z，卻是「{ $text }」
error-hero-missing = 缺少 { $hero }
error-hero-twice = { $hero } 出現了兩次
error-cell-outside = 位置 { $text } 不在 1 到 { $cells } 之間

## How an input was read

note-case-count = 第 { $line } 行是測資筆數，已略過。這一題的輸入沒有這一行。
note-many-steps = 第 { $line } 行：原題的 N 小於 1000。

## What happened

duel-start = X 從第 { $x } 格、Z 從第 { $z } 格出發，都面向右邊。
duel-fight = 第 { $step } 步：兩人都在第 { $cell } 格，交手一次。
duel-falls = 第 { $step } 步：兩人在第 { $cell } 格交手，{ $hero } 倒下。
duel-both-fall = 第 { $step } 步：兩人在第 { $cell } 格交手，雙雙倒下。
duel-bounce = 第 { $step } 步：{ $hero } 碰牆反彈：{ $from }、{ $wall }、{ $to }。
duel-meet = 第 { $step } 步：兩人都來到第 { $cell } 格。
duel-cross = 第 { $step } 步：兩人擦身而過，不會交手。
duel-walk = 第 { $step } 步：X 走到第 { $x } 格，Z 跳到第 { $z } 格。
duel-alone = 第 { $step } 步：{ $hero } 一個人走到第 { $cell } 格。
duel-still = 第 { $step } 步：已經沒有人能動了。

## Known mistakes

mistake-wall-turn-first = 還沒碰牆就轉身
why-wall-turn-first = 程式一看會撞牆就提早轉身，從 18 跳到了 16。應該碰到牆再彈回來：18、19、18。
mistake-wall-stop = 碰牆就停
why-wall-stop = 程式從 18 走到 19 就停了。還沒走完的那一格應該往回走：18、19、18。
mistake-fight-after-last-move = 最後移動完又交手
why-fight-after-last-move = 走完第 N 步，程式又檢查了一次要不要交手。交手只發生在每一步的開頭，最後一步走完就結束了。
mistake-move-before-fight = 先移動再交手
why-move-before-fight = 程式每一步都先移動再交手，順序反了。應該先交手，第 1 步也一樣。
mistake-strike-in-turn = 輪流出招
why-strike-in-turn = 程式先扣了一個人的生命力，再拿扣過的值算他的攻擊力。應該先把兩人的攻擊力都算好，再一起扣。
mistake-round-attack = 攻擊力四捨五入
why-round-attack = 程式把攻擊力四捨五入了。小數應該無條件捨去。
mistake-truncate-early = 太早捨去小數
why-truncate-early = 程式才算完內力和武藝那個括號，就把小數捨去了。應該全部算完，最後再捨去。
mistake-divide-first = 先除以 100
why-divide-first = 程式用浮點數先除以 100 再相乘，本來該是 29 的結果就變成 28.999…。把 0.5、0.2、0.8 都乘以 10，全部用整數算，最後再除以 1000。
mistake-swapped-weights = Z 的權重顛倒
why-swapped-weights = 程式把 Z 的兩個權重寫反了。照題目，應該是內力乘 0.2，武藝乘 0.8。
mistake-corpse-walks = 死了還在走
why-corpse-walks = 人已經倒下了，程式還讓他繼續走。他應該留在原地。
mistake-corpse-fights = 死了還在打
why-corpse-fights = 程式只要兩人在同一格就讓他們交手。還要兩人都活著才行。
mistake-zero-survives = 生命力 0 還活著
why-zero-survives = 生命力小於 0，程式才算他死了。其實等於 0 也算。
mistake-life-floor = 負的生命力印成 0
why-life-floor = 生命力是負數時，程式印出了 0。應該是多少就印多少。
mistake-one-step-more = 多走一步
why-one-step-more = 程式跑了 N + 1 步。請檢查迴圈的邊界。
mistake-one-step-less = 少走一步
why-one-step-less = 程式跑了 N − 1 步。請檢查迴圈的邊界。
