### Sentences of the command for the IQ game.

trace-turn =
    { $rule ->
        [0] 小明没有适用的规则
       *[other] 小明依据规则 { $rule }
    }；能量：小明 { $ming }，小红 { $hong }。
trace-overspent = （透支）
