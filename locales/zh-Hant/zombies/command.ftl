### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    第 { $step } 手：{ $player ->
        [first] 你
       *[second] 比利
    }選 { $number } 號，它的總和（{ $total }）在剩下的編號裡最大，消滅 { $kills } 隻。比數 { $first } 比 { $second }。

## Judging

verdict-not-started = 在 Billy_Starts_The_Game 之前就呼叫
verdict-repeated-pick = 選了已被選走的號碼
verdict-pick-out-of-range = 選的號碼不在 1 到 N 之間
verdict-cell-out-of-range = 詢問了棋盤外的格子
verdict-bad-line = 印出了不符合互動協定的一行
judge-board = （子任務 { $subtask }，N = { $n }）
judge-margin = 分差 { $margin }，K = { $target }
