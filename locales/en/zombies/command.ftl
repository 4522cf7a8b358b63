### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    Pick { $step }: { $player ->
        [first] you take
       *[second] Billy takes
    } { $number }, the largest free total ({ $total }), killing { $kills }. Score { $first } to { $second }.

## Judging

judge-margin = margin { $margin }, K = { $target }
