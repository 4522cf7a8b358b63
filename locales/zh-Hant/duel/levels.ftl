### The duel's levels.

level-duel-1-name = 後來居上
level-duel-1-goal = 幫 Z 選個起點，讓兩人在第 10 格交手。
level-duel-1-hint = X 走到那裡要幾步？同樣的步數，Z 能走兩倍遠。
level-duel-1-idea = 每一步，X 走 1 格，Z 走 2 格。程式要做的，就是用迴圈把這件事重複 N 次。
level-duel-1-answer = Z 從第 4 格出發，3 步之後兩人都到第 10 格。

level-duel-2-name = 擦身而過
level-duel-2-goal = 幫 X 選個起點，讓兩人在第 5 步擦身而過，不交手。
level-duel-2-hint = 先看 Z 第 4 步、第 5 步各走到哪裡。X 可不能和他停在同一格。
level-duel-2-idea = 擦身而過不算相遇。程式每一步只要判斷一次：兩人的位置相等嗎？
level-duel-2-answer = X 從第 7 格或第 8 格出發。第 5 步 Z 從 13 跳到 11，剛好錯開。

level-duel-3-name = 撞牆反彈
level-duel-3-goal = 幫 Z 選個起點，讓他走完 6 步剛好停在第 12 格。
level-duel-3-hint = 他一共走 12 格：先走到牆邊，剩下的往回走。
level-duel-3-idea = 走到一半撞牆，就彈回來繼續走：18、19、18。所以程式除了位置，還要記住方向。
level-duel-3-answer = Z 從第 14 格出發，依序到 16、18、18、16、14、12。

level-duel-4-name = 相逢不動手
level-duel-4-goal = 幫 X 選個起點，讓兩人最後停在同一格，卻一次也沒交手。
level-duel-4-hint = 交手是在每一步的開頭。要是沒有下一步了呢？
level-duel-4-idea = 每一步都是先交手、再移動，所以最後一步走完就不打了。迴圈裡這兩件事的順序不能顛倒。
level-duel-4-answer = X 從第 4 格出發，最後一步兩人同時走到第 11 格。

level-duel-5-name = 以弱勝強
level-duel-5-goal = 幫 Z 分配 100 點，打倒 X，自己還要活著。
level-duel-5-hint = 看看 Z 的攻擊力公式：內力和武藝，哪個比較划算？別忘了生命力也能提高攻擊力。
level-duel-5-idea = 兩人的公式不一樣：Z 的 1 點武藝抵 4 點內力。寫程式時，別把 X 的係數照抄給 Z。
level-duel-5-answer = 例如內力 0、武藝 60、生命力 40：Z 打出 24，自己挨 27。

level-duel-6-name = 同歸於盡
level-duel-6-goal = 幫 X 分配 160 點，讓兩人同時倒下。
level-duel-6-hint = 生命力越高，X 打得越重。他最多能有多少生命力，還是照樣會被打倒？
level-duel-6-idea = 兩人同時出手，生命力到 0 就算倒下。程式要先算好兩個攻擊力，再一起扣。
level-duel-6-answer = 生命力 40，剩下 120 點隨意分給內力和武藝，兩人剛好都剩 0。

level-duel-7-name = 手下留情
level-duel-7-goal = 調整 Z 的武藝，讓 X 剛好剩 1 點生命力。
level-duel-7-hint = 每 1 點武藝讓 Z 的攻擊力多 0.48。算出來的小數到哪裡去了？
level-duel-7-idea = 小數無條件捨去，不是四捨五入：28.8 只算 28。程式裡先用整數乘完，最後再除。
level-duel-7-answer = 武藝 61 或 62，攻擊力都是 29。武藝 60 算出來是 28.8，只算 28。

level-duel-8-name = 十億步之後
level-duel-8-goal = 走完 1,000,000,000 步，X 和 Z 各在第幾格？
level-duel-8-hint = 找找看：走到第幾步，兩人的位置和方向都跟一開始一模一樣？
level-duel-8-idea = 每 36 步就重複一遍，所以只要看 N 除以 36 的餘數。找到週期，迴圈就不必真的跑十億次。
level-duel-8-answer = X 在第 7 格，Z 在第 13 格。十億除以 36 餘 28，看第 28 步就好。

## How an attempt ended

outcome-duel-fought-there = 第 { $step } 步，兩人剛好在第 { $cell } 格交手。
outcome-duel-fought-elsewhere = 兩人在第 { $cell } 格交手了，不是第 { $wanted } 格。
outcome-duel-no-fight = { $steps } 步走完了，兩人還沒交到手。
outcome-duel-unwanted-fight = 兩人在第 { $cell } 格碰上，第 { $step } 步打起來了。
outcome-duel-passed = 第 { $step } 步，兩人擦身而過。
outcome-duel-passed-mistimed = 是錯開了，不過是在第 { $step } 步，不是第 { $wanted } 步。
outcome-duel-never-passed = { $steps } 步走完了，兩人還沒錯開。
outcome-duel-ended-there = { $hero } 撞牆彈回來，剛好停在第 { $cell } 格。
outcome-duel-ended-elsewhere = { $hero } 停在第 { $cell } 格，不是第 { $wanted } 格。
outcome-duel-ended-together = 最後一步兩人都到了第 { $cell } 格，已經來不及交手了。
outcome-duel-ended-apart = 是沒交手，可是 X 停在第 { $x } 格，Z 停在第 { $z } 格。
outcome-duel-fell = { $hero } 挨了 { $attack } 點，倒下了。
outcome-duel-still-stands = { $hero } 挨了 { $attack } 點，還剩 { $life } 點生命力，沒倒下。
outcome-duel-last-standing = { $hero } 贏了，還剩 { $life } 點生命力。
outcome-duel-both-fell = 兩人同時倒下：X 的生命力是 { $x }，Z 是 { $z }。
outcome-duel-left-exactly = 攻擊力算出來是 { $exact }，扣 { $attack } 點，{ $hero } 剛好剩 { $life } 點。
outcome-duel-left-other = 攻擊力算出來是 { $exact }，扣 { $attack } 點，{ $hero } 剩 { $life } 點，不是 { $wanted } 點。
outcome-duel-both-right = 答對了：X 在第 { $x } 格，Z 在第 { $z } 格。

## Refused attempts

error-points-limit = 一共用了 { $used } 點，這一關只有 { $limit } 點
outcome-duel-not-both = X 在第 { $x } 格，Z 在第 { $z } 格？至少有一個不對。
