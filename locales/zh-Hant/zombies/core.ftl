### Sentences for what the core reports of the zombie grid. The page and the command both use them.

## Refused input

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

## How an input was read

note-thousands = 逗號視為千分位符號。
note-labels = { $n }×{ $n }，已略過列號與行號。
note-bare = { $n }×{ $n }，開頭沒有寫 N。
note-large-board = N 是 { $n }；題目最多只到 1000。
note-large-count = 有一格是 { $max }；題目最多只到 1000。
