### Sentences for what the core reports of the zombie grid. The page and the command both use them.

## Refused input

error-no-board = 沒有數字可以排成棋盤
error-size-limit = 超過 N 的上限 { $limit }
error-size-zero = N 至少要是 1
error-empty-cell = 有一格是空的
error-negative = 數量不能是負數
error-count-limit = { $text } 超過每格 { $limit } 隻殭屍的上限
error-row-count = 應該有 { $needed } 列，這裡有 { $found } 列
error-row-lost-to-title = 這裡不是數字開頭，被當成標題略過了。棋盤要有 { $needed } 列，這樣就少了一列
error-two-readings = 這裡的逗號有兩種讀法：當成數和數的分隔，是 { $separated }×{ $separated } 的棋盤；當成千分位符號，又是另一張 { $grouped }×{ $grouped } 的棋盤。請用空格把數隔開，不要加千分位符號
error-pick-taken = { $pick } 號已經被選走了

## How an input was read

note-thousands = 逗號當成千分位符號來讀了。
note-labels = { $n }×{ $n }，已略過列號與行號。
note-bare = { $n }×{ $n }，開頭沒有寫 N。
note-large-board = N 是 { $n }，原題最多只到 1000。
note-large-count = 有一格是 { $max } 隻，原題每格最多 1000 隻。
