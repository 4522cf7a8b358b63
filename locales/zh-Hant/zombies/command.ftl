### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    第 { $step } 手：{ $player ->
        [first] 你
       *[second] 比利
    }選 { $number } 號，它的總和（{ $total }）在剩下的編號裡最大，消滅 { $kills } 隻。比數 { $first } 比 { $second }。

## Judging

judge-margin = 分差 { $margin }，K = { $target }
