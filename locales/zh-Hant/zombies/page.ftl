### Sentences of the page for the zombie grid.

## The frame

route-zombies = 殭屍棋盤
route-zombies-short = { route-zombies }

## The timeline and the keys

position-move = 第 { $at } / { $length } 手
key-pick = 選號碼，限 9×9 以內的棋盤

## Predicting

ask-best = 現在選哪個號碼最好？
ask-kills = 下一手會消滅幾隻殭屍？
ask-total = 下一手選的號碼，總和是多少？
ask-margin = 雙方都用最佳策略，最後的分差是多少？

## Playing it

name-you = 你
name-billy = 比利
name-first = 先手
name-you-billy = 你（比利）
scores = 比數
target-reach = K：要達到的分差
target-hold = K：要守住的分差
zombies-picked = { $player }選了 { $number }，消滅 { $kills } 隻。
zombies-picked-both = { $first }{ $second }
zombies-your-move = { $last }輪到你了。
zombies-start = 你先手：請選一個號碼。
zombies-to-move = { $last }輪到{ $player }。
zombies-ended = 終局 { $first } 比 { $second }，分差 { $margin }。
zombies-reached = 終局 { $first } 比 { $second }，分差 { $margin }，達到 K。
zombies-short = 終局 { $first } 比 { $second }，分差 { $margin }，未達 K = { $target }。
zombies-held = 終局 { $first } 比 { $second }，分差 { $margin }。你沒讓先手超過 K。
zombies-not-held = 終局 { $first } 比 { $second }。先手拿到分差 { $margin }，超過 K = { $target }。
zombies-weak-opponent = 終局 { $first } 比 { $second }，分差 { $margin }。對手沒用最佳策略，所以不能拿來和 K = { $target } 比。
board-picture = { $n } 乘 { $n } 的棋盤
heatmap-picture = { $n } 乘 { $n } 格的熱度圖。按 Shift 加方向鍵可平移。
line-kills = 選 { $number } 可消滅 { $kills } 隻。
line-taken = { $number } 已被{ $player }選走。
line-total = 它的總和是 { $total }。
cell-readout = 第 { $row } 列第 { $column } 行：{ $count }（{ $state }）。
state-open = 未被擊中
state-hit-first = 被先手擊中一次
state-hit-second = 被比利擊中一次
state-killed-first = 被先手消滅
state-killed-second = 被比利消滅
state-out = 誰都拿不到
legend = 圖例
legend-zombies = { $max } 隻殭屍
legend-hit = 擊中一次
legend-killed = { $player }消滅
totals = 列 + 行的總和
pick = 選取
pick-label = 號碼（1 到 { $n }）
zoom-in = 放大
zoom-out = 縮小
zoom-fit = 顯示整個棋盤
log-move = 手
log-player = 玩家
log-pick = 號碼
log-kills = 消滅
log-verdict = 評價
log-better = 應選
pick-best = 最佳
pick-cost = 損失 { $loss }
reachable = 接下來雙方都用最佳策略，最後的分差是 { $margin }。
final-margin = 最後的分差是 { $margin }。
margins-picture = 可達到的分差起初是 { $target }，現在是 { $now }。
take-back = 悔棋
hint = 提示
hint-text = 剩下的號碼中，{ $number } 的總和最大，是 { $total }。
retry = 重下第 { $move } 手
show-totals = 顯示總和
seat = 你的角色
seat-you = 當先手
seat-billy = 當比利
seat-watch = 觀戰
differs-seat-billy = 你當比利
differs-seat-watch = 雙方都由電腦來下
differs-weak-billy = 比利沒用最佳策略，而是照「{ $strategy }」來選
differs-weak-first = 先手照「{ $strategy }」來選
generator = 或產生一個棋盤
generate = 產生
another-seed = 換個種子
kind = 類型
kind-uniform = 0 到 1000
kind-digits = 個位數
kind-sparse = 稀疏
kind-stripes = 條紋
kind-crowds = 群聚
edit-cell = 或修改一格
edit-cell-help = 在棋盤上點選一格。修改後會重新開局。
cell-row = 列
cell-column = 行
cell-count = 殭屍數
example-own-game = 題目裡的對局
example-diagonal = 誘人的對角線
example-ties = 怎麼開局都最佳
example-eight = 8×8
example-million = 一百萬格
zombies-brief = 雙方輪流選號碼。一格的列號和行號都歸你，那格的殭屍就算你消滅的。分差是先手的消滅數減去比利的。
why-greedy = 為什麼選總和最大的最好
proof-watch = 用這個棋盤看證明
proof-leave = 回到遊戲
proof-1 = 每格分成兩半
proof-2 = 把各半加成總和
proof-3 = 各占一半就抵銷
proof-4 = 將總和排序
proof-5 = 交換沒有好處
proof-partial = 只畫出總和最大的 { $shown } 個號碼，數值仍以整個棋盤計算。
proof-start = 一格要兩個號碼才拿得到，所以看起來很難。我們一步一步來拆解。
proof-split = 把每一格分一半給它的列號，另一半給它的行號。
proof-gather = 每個號碼收齊自己分到的部分。以「半隻」為單位來數，就是它的總和：整列加上整行。
proof-cancel = 兩個號碼分屬不同人時，雙方各得一半：這 { $contested } 隻殭屍互相抵銷。剩下完整的格子，{ $first } 比 { $second }。
proof-sort = 所以只有總和重要。由大到小輪流拿：({ $first } − { $second }) / 2 = { $target }。
proof-swap = 假設先選的是 { $takes } 而不是 { $gives }，分差就變成 { $margin }，改變選法的{ $player }損失 { $loss }。
proof-end = 其他選法都是一連串這樣的交換，而每次交換都對換的人沒有好處。所以 K = { $target }。
wrong-strategies = 看似合理的錯誤策略
bot = 電腦的選法
strategy-best = 總和最大（最佳）
strategy-diagonal = 對角線那格最大
strategy-row = 整列最大
strategy-kills = 眼前消滅最多
counterexample = { $strategy }：看它最後比 K 少 { $shortfall }
full-search = 窮舉搜尋
search-result = 不靠總和，搜尋全部 { $positions } 個局面，得到 { $margin }。貪婪法得到 { $target }。
search-too-large = 12×12 以內的棋盤，可用窮舉搜尋驗證 K。
work-caption = 各子任務規模下的運算量。正體數字是剛才實際執行時數出來的；帶 ≈ 的斜體數字是推算的。
work-search = 搜尋：局面數
work-cells = 貪婪：加總格數
work-looks = 貪婪：查看總和次數
tree = 賽局樹
tree-help = 從這裡開始的所有走法，以及各自最後的分差。粗體是最佳走法。
tree-too-large = 剩下的號碼不超過四個時，才會畫出賽局樹。
tree-picture = 含 { $games } 種對局的樹。最佳走法最後的分差是 { $margin }。

## Homework

tests-zombies = 四個子任務各有三個棋盤，每個棋盤都能擊敗所有看似合理的錯誤策略。搭配 lib1859.h，為 TIOJ 1859 寫的解答不必修改就能編譯。
