### Sentences of the command for the IQ game.

trace-turn =
    { $rule ->
        [0] No rule of his fitted
       *[other] He followed rule { $rule }
    }; energy: Ming { $ming }, Hong { $hong }.
trace-overspent = {" "}(overspent)
