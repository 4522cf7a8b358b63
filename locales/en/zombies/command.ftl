### Sentences of the command for the zombie grid.

## Traces

trace-pick =
    Pick { $step }: { $player ->
        [first] you take
       *[second] Billy takes
    } { $number }, the largest free total ({ $total }), killing { $kills }. Score { $first } to { $second }.

## Judging

verdict-not-started = Called before Billy_Starts_The_Game
verdict-repeated-pick = Picked a taken number
verdict-pick-out-of-range = Picked outside 1 to N
verdict-cell-out-of-range = Asked for a cell outside the board
verdict-bad-line = Printed a line that the protocol does not have
judge-board = (subtask { $subtask }, N = { $n })
judge-margin = margin { $margin }, K = { $target }
