### Sentences for what the core reports of the zombie grid. The page and the command both use them.

## Refused input

error-no-board = 没有可组成棋盘的数字
error-size-limit = N 超过上限 { $limit }
error-size-zero = N 至少为 1
error-empty-cell = 有一格没有填数
error-negative = 数量不能为负
error-count-limit = { $text } 超过每格 { $limit } 只僵尸的上限
error-row-count = 应有 { $needed } 行，实有 { $found } 行
error-row-lost-to-title = 这一行不以数字开头，已当作标题跳过；表格因此比所需的 { $needed } 行少一行
error-two-readings = 有两种读法：逗号若用来分隔数字，是 { $separated }×{ $separated } 的棋盘；若是千位分隔符，则是另一个 { $grouped }×{ $grouped } 的棋盘。请用空格分隔数字，并去掉千位分隔符
error-pick-taken = { $pick } 已被选走

## How an input was read

note-thousands = 逗号已按千位分隔符读取。
note-labels = { $n }×{ $n }，已跳过行号和列号。
note-bare = { $n }×{ $n }，没有写 N 的那一行。
note-large-board = N 为 { $n }，原题最大为 1000。
note-large-count = 有一格的数量为 { $max }，原题最大为 1000。
