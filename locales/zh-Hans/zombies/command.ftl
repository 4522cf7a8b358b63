### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    第 { $step } 手：{ $player ->
        [first] 你
       *[second] 比利
    }选 { $number } 号，它的总和（{ $total }）在剩下的编号里最大，消灭 { $kills } 只。比分 { $first } 比 { $second }。

## Judging

verdict-not-started = 未先调用 Billy_Starts_The_Game
verdict-repeated-pick = 选了已被选走的数
verdict-pick-out-of-range = 所选的数不在 1 到 N 之间
verdict-cell-out-of-range = 询问了棋盘之外的格子
verdict-bad-line = 输出了不符合交互协议的行
judge-board = （子任务 { $subtask }，N = { $n }）
judge-margin = 分差 { $margin }，K = { $target }
