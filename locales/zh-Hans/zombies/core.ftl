### Sentences for what the core reports of the zombie grid. The page and the command both use them.

## Refused input

error-no-board = 没找到数字，摆不出棋盘
error-size-limit = N 超过上限 { $limit }
error-size-zero = N 至少为 1
error-empty-cell = 有一格没有填数
error-negative = 数量不能为负
error-count-limit = { $text } 超过每格 { $limit } 只僵尸的上限
error-row-count = 应该有 { $needed } 行，这里有 { $found } 行
error-row-lost-to-title = 这一行不是数字开头，被当作标题跳过了。棋盘要有 { $needed } 行，这样就少了一行
error-two-readings = 这里的逗号有两种读法：当作数与数的分隔，是 { $separated }×{ $separated } 的棋盘；当作千位分隔符，又是另一张 { $grouped }×{ $grouped } 的棋盘。请用空格把数隔开，不要写千位分隔符
error-pick-taken = { $pick } 号已经被选走了

## How an input was read

note-thousands = 逗号当作千位分隔符来读了。
note-labels = { $n }×{ $n }，已跳过行号和列号。
note-bare = { $n }×{ $n }，没有写 N 的那一行。
note-large-board = N 为 { $n }，原题最大为 1000。
note-large-count = 有一格是 { $max } 只，原题每格最多 1000 只。
