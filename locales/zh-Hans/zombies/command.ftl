### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    第 { $step } 手：{ $player ->
        [first] 你
       *[second] 比利
    }选 { $number } 号，它的总和（{ $total }）在剩下的编号里最大，消灭 { $kills } 只。比分 { $first } 比 { $second }。

## Judging

judge-margin = 分差 { $margin }，K = { $target }
