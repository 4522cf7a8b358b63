### Sentences of the page for the zombie grid.

## The frame

route-zombies = 殭屍棋盤
route-zombies-short = { route-zombies }

## The timeline and the keys

position-move = 第 { $at } / { $length } 手
key-pick = 選編號（9×9 以內的棋盤）

## Predicting

ask-best = 現在選幾號最好？
ask-kills = 下一手會消滅幾隻殭屍？
ask-total = 下一手選的編號，總和（整列加整行）是多少？
ask-margin = 兩人都不失誤，最後分差是多少？

## Playing it

name-you = 你
name-billy = 比利
name-you-billy = 你（比利）
zombies-red = 紅方
zombies-blue = 藍方
zombies-rule = 殭屍被同一個人打中兩次才倒下。
zombies-goal = 比比利多消滅 { $target } 隻就過關。
zombies-goal-red = 紅方不出錯，就能比對方多消滅 { $target } 隻。
zombies-picked = { $player }選了 { $number } 號，消滅 { $kills } 隻。
zombies-program-starts = 你的程式先手，分差要達到 K = { $target }。
zombies-program-loses = 這一步讓分差少了 { $loss }。
zombies-your-move = 換你了。
zombies-start = 選一個編號，朝那一列和那一行開火。
zombies-to-move = 換{ $player }了。
zombies-thinking = { $player }正在想……
zombies-picked-well = { $player }選了 { $number } 號，這是最好的選法。
zombies-slipped = { $player }選了 { $number } 號，虧了 { $loss } 分。應該選總和更大的 { $best } 號。
zombies-ended = 最後 { $first } 比 { $second }，分差 { $margin }。
zombies-winner = { $player }贏了！
zombies-draw = 平手。
zombies-reached = 達到 K，過關！
zombies-short = 沒達到 K = { $target }。
zombies-held = 你守住了，紅方沒能超過 K！
zombies-not-held = 沒守住，紅方超過了 K = { $target }。
zombies-weak-opponent = 不過對手沒用最佳策略，這局不算過關。
zombies-lucky = 在這張棋盤上，{ $strategy }碰巧也能達到 K。
board-picture = { $n } 乘 { $n } 的棋盤
heatmap-picture = { $n } 乘 { $n } 格的熱度圖。按 Shift 加方向鍵可平移。
line-kills = 選 { $number } 號能消滅 { $kills } 隻。
line-taken = { $number } 號被{ $player }選走了。
line-total = 它的總和是 { $total }。
cell-readout = 第 { $row } 列第 { $column } 行：{ $count } 隻（{ $state }）。
state-open = 還沒被打中
state-hit = 被{ $player }打中一次
state-killed = { $player }消滅的
state-out = 各中一次，誰都拿不到
legend = 圖例
legend-zombies = 0 到 { $max } 隻
legend-hit = 中了一次
legend-total = 編號的總和 = 整列的和 + 整行的和
totals = 總和
pick = 開火
pick-label = 編號（1 到 { $n }）
zoom-in = 放大
zoom-out = 縮小
zoom-fit = 顯示整個棋盤
log-move = 第幾手
log-player = 誰
log-pick = 編號
log-kills = 消滅
log-verdict = 講評
log-better = 應選
pick-best = 最佳
pick-cost = 虧 { $loss } 分
reachable = 接下來兩人都不失誤，最後分差是 { $margin }。
margins-picture = 拿得到的分差起初是 { $target }，現在是 { $now }。
take-back = 悔棋
hint = 提示
hint-text = 試試 { $number } 號：整列加整行是 { $total }，在剩下的編號裡總和最大。
retry = 重下第 { $move } 手
zombies-review = 覆盤
zombies-proof = 看證明
show-totals = 顯示總和（整列加整行）
seat = 誰來玩
seat-you = 挑戰比利
seat-both = 雙人對戰
seat-billy = 我當比利
seat-watch = 看電腦下
differs-seat-billy = 你當比利
differs-seat-watch = 雙方都由電腦來下
differs-weak-billy = 比利沒用最佳策略，他{ $strategy }
differs-weak-first = 紅方{ $strategy }
generator = 或產生一張棋盤
generate = 產生
another-seed = 換個種子
kind = 類型
kind-uniform = 0 到 1000
kind-digits = 一位數
kind-sparse = 稀疏
kind-stripes = 條紋
kind-crowds = 群聚
edit-cell = 或修改一格
edit-cell-help = 點棋盤上的一格就能選取。改完會重新開局。
cell-row = 列
cell-column = 行
cell-count = 殭屍數
example-own-game = 題目裡的對局
example-diagonal = 誘人的對角線
example-ties = 怎麼開局都最佳
example-eight = 8×8
example-million = 一百萬格
zombies-brief-margin = 你是紅方，先走。分差是你的消滅數減掉比利的。
why-greedy = 選幾號最好？為什麼？
proof-watch = 用這張棋盤看證明
proof-leave = 回到對局
proof-of-row = 給列號的一半
proof-of-column = 給行號的一半
proof-contested = 一人一半，抵銷
proof-case-killed-first = 都是你的
proof-case-out = 一人一個
proof-case-killed-second = 都是比利的
proof-0 = 一個格子，三種結局
proof-1 = 每格對半分
proof-2 = 算出每個編號的總和
proof-3 = 一人一半，剛好抵銷
proof-4 = 照總和由大到小選
proof-5 = 換個順序佔不到便宜
proof-partial = 只畫了總和最大的 { $shown } 個編號，計算用的還是整張棋盤。
proof-yours = 只看一格：{ $row } 號和 { $column } 號都是你的，分差（你的消滅數 − 比利的）就加 { $count }。
proof-shared = 兩個編號一人一個，誰都消滅不了，分差不變。
proof-billys = 兩個編號都是比利的，分差就減 { $count }。
proof-halves = 換個角度算：把這一格對半分給兩個編號。三種結局，算出的分差都和原來一樣。
proof-split = 整張棋盤都這樣分：每格一半給列號，一半給行號。
proof-gather = 每個編號把分到的半格都加起來。整列加整行叫做它的總和，它分到的剛好是總和的一半。
proof-cancel = 一人一半的格子裡共有 { $contested } 隻，剛好抵銷。剩下的都是整格，{ $first } 比 { $second }。
proof-sort = 所以只看總和就夠了。兩人輪流拿最大的，分差是 ({ $first } − { $second }) / 2 = { $target }。
proof-swap =
    { $player ->
        [first] 要是你
       *[second] 要是比利
    }不選 { $gives } 號，改選 { $takes } 號，兩個編號就換了主人。分差變成 { $margin }，換的人虧 { $loss } 分。
proof-end = 別的選法都能這樣一次次換出來，而換的人總是佔不到便宜。所以能保證的最大分差是 K = { $target }。
strategy-best = 最佳策略
strategy-diagonal = 只看對角線
strategy-row = 只看橫列、不看直行
strategy-kills = 只看眼前消滅幾隻
counterexample = 反例：{ $strategy }，會比最佳解少 { $shortfall } 分。
full-search = 把所有走法搜一遍
search-result = 暴力搜尋 { $positions } 個局面的結果是 { $margin }，貪心的結果是 { $target }。
search-too-large = 12×12 以內的棋盤，才能用搜尋驗證 K。
work-caption = 各個子任務要算幾次。帶 ≈ 的是推算的，其餘是數出來的。
work-search = 搜尋：局面數
work-cells = 貪心：加了幾格
work-looks = 貪心：看了幾次總和
tree-watch = 看賽局樹
tree-start = 每條路是一種走法，末端寫著最後的分差。
tree-first = 往回推：這一層你來選，挑分差最大的。
tree-second = 往回推：這一層比利來選，挑分差最小的。
tree-end = 兩人都不失誤，就沿著最粗的路走，分差是 { $margin }。
tree-chosen = 最佳選法
tree-partial = 只畫了最後 { $shown } 手。前面幾手照這一局走，還沒下的用最佳策略補上。
tree-picture = 賽局樹，共 { $games } 種走法

## Homework

tests-zombies = 四個子任務各三張棋盤，每張都能抓出三種常見的錯誤貪心。搭配 lib1859.h，為 TIOJ 1859 寫的程式不用改就能編譯。
zombies-level-rule = 選一個編號，就朝這一橫列、這一直行各開一槍。殭屍被同一個人打中兩次才倒下。
zombies-ending-short = 這次還不夠
