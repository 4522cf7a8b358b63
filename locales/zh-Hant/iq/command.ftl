### Sentences of the command for the IQ game.

trace-turn =
    { $rule ->
        [0] 他沒有適用的規則
       *[other] 他依照規則 { $rule }
    }；能量：小明 { $ming }，小紅 { $hong }。
trace-overspent = （透支）
