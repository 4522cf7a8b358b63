### What the judge tells a student of the duel. The page and the command both use it.

## The checklist

topic-steps = 步數
topic-walk = 走路
topic-wall = 碰牆
topic-meeting = 相遇
topic-attack = 攻擊力
topic-death = 倒下

## What the program did

duel-found-z-first = 輸入裡 Z 寫在 X 前面時，程式就錯了。
duel-found-layout = 輸入的格式和範例稍有不同，程式就讀錯了。
duel-found-start = 一步都還沒走，你的 { $hero } 就在第 { $cell } 格，生命力 { $life }。
duel-found-count = N = { $asked } 時，程式走了 { $ran } 步。
duel-found-no-steps = N = 0 時一步也不走，應該照原樣輸出。
hint-duel-no-steps-1 = N 可以是 0，這時既不打也不走。do-while 迴圈至少會跑一次。
duel-found-move = 第 { $step } 步，你的 { $hero } 從 { $from } 走到了 { $to }。
duel-found-stays = 第 { $step } 步，你的 { $hero } 停在第 { $from } 格沒動。
duel-found-life = 第 { $step } 步，你的 { $hero } 生命力從 { $lifeBefore } 變成了 { $life }。
duel-found-life-same = 第 { $step } 步，你的 { $hero } 生命力還是 { $life }，一點都沒少。
duel-found-fraction = 第 { $step } 步之後，你的 { $hero } 生命力是 { $life }，不是整數。
duel-found-no-fight = 第 { $step } 步，程式沒讓兩人交手。

## What the rules say

duel-rule-wild = 這麼大的數，多半是有個變數沒給初始值。
duel-rule-start = 依照輸入，他應該在第 { $cell } 格，生命力 { $life }。
duel-rule-walk = 他應該走到第 { $rightCell } 格。
duel-rule-outside = 沒有第 { $to } 格。他應該碰牆彈回來，停在第 { $rightCell } 格。
duel-rule-bounce = 他應該走到盡頭再彈回來，停在第 { $rightCell } 格。
duel-rule-turn = 只有到了盡頭才掉頭，所以他應該走到第 { $rightCell } 格。
duel-rule-own-way = 碰牆的是 { $other }。{ $hero } 方向不變，應該走到第 { $rightCell } 格。
duel-rule-fight = 這一步開始時兩人都在第 { $from } 格，應該先交手再走。
duel-rule-apart = 這一步開始時 { $hero } 在第 { $from } 格，{ $other } 在第 { $otherCell } 格，不該交手。
duel-rule-once = 每一步每人只出手一次，他的生命力應該是 { $rightLife }。
duel-rule-then-move = 交手不影響走路，他應該照常走到第 { $rightCell } 格。
duel-rule-attack = 應該是 { $rightLife }，因為 { $other } 的攻擊力是 { $formula }。
duel-rule-lies = 生命力是 { $rightLife }，他已經倒下，應該留在第 { $rightCell } 格。
duel-rule-alive = 生命力還有 { $rightLife }，他還活著，應該走到第 { $rightCell } 格。
duel-rule-walks-on = { $other } 倒下了，但 { $hero } 還要繼續走，走到第 { $rightCell } 格。
duel-rule-body = 有人倒下之後就不再交手，應該還是 { $rightLife }。
duel-rule-negative = 應該是 { $rightLife }。生命力是負數也要照樣輸出。

## Hints

hint-duel-input-1 = 每行依序是字母、位置、內力、武藝、生命力。逐行執行到剛讀完的地方：每個變數裡的數都對嗎？
hint-duel-input-2 = 誰在前面不一定，要看字母。C 語言要寫 " %c"，前面留一個空格，才會跳過換行。
hint-duel-digits-1 = N 最多有三位數。要當成整數來讀，不能只讀一個字元。
hint-duel-output-1 = 先輸出 X 再輸出 Z，每行是字母、位置、生命力。位置從 1 算起。
hint-duel-steps-1 = 數數看：N 是這個值時，迴圈跑了幾次？
hint-duel-steps-2 = 從 0 開始用 < N，從 1 開始用 <= N。迴圈裡面不要改計數器，也不要提早跳出。
hint-duel-walk-1 = 兩人一開始都面向右，每步走的格數不同。
hint-duel-walk-2 = 每個人都是朝自己的方向、走自己的格數嗎？新位置有存回去嗎？
hint-duel-wall-1 = 把這一步一格一格手算一遍：走之前他面向哪邊，走完又面向哪邊？
hint-duel-wall-2 = 他可能一開始就站在盡頭，也可能走到一半才碰壁。這兩種情況、左右兩端，程式都有讓他轉身嗎？
hint-duel-meeting-1 = 每一步裡，程式什麼時候判斷兩人在不在同一格？
hint-duel-meeting-2 = 每一步都是：同格就交手一次，然後兩人都走。擦身而過不算。
hint-duel-attack-1 = 逐行執行到交手的地方：程式算出的攻擊力是多少？照公式又該是多少？
hint-duel-attack-2 = 兩個攻擊力都算好了，才扣生命力嗎？小數部分是最後才去掉的嗎？注意 0.2 這種小數有誤差，整數沒有。
hint-duel-death-1 = 把程式裡判斷生死的地方都找出來看一遍。
hint-duel-death-2 = 生命力大於 0 才算活著。兩人都活著才交手；交手後誰還活著，誰就繼續走。
