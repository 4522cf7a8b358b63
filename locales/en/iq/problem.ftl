### The problem of the IQ game, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-iq-teaser = Charge, attack or defend, both at once. Ming plays by six rules and may not peek. Can you beat him?
problem-iq-topics = Strings · rules in order
problem-iq-source = Retold from Luogu U256105. It leaves the base rules to U255390, which we could not obtain, so we rebuilt them from its sample and commentary.
problem-iq-story = Ming and Hong play a clapping game at break. Each turn they show a gesture at the same moment, until one of them is hit. Ming always plays by the same few rules. You are given Hong’s gestures: write a program that plays Ming.
problem-iq-rules =
    Both start with no energy. Nobody is disqualified for a gesture that they cannot afford.
    | Gesture | Energy | What it does
    { $gestures }
    Ming sees only earlier turns, and takes the first rule that fits:
    { $ming }
problem-iq-input = One line: Hong’s gestures in order, run together with no spaces.
problem-iq-output = The first line is Ming’s gestures, run together in the same way. The second is the winner, `MING` or `HONG`.
problem-iq-sample = The game lasts eight turns.
problem-iq-limits = Leitai takes up to 100,000 gestures.
problem-iq-forced =
    - The higher of two attacks wins.
    - `DEFEND1` and `DEFEND2` take 1 energy each in the sample, if Ming can pay for them.
    - Ming tries rule 4 before rule 5. The problem lists them the other way round.
problem-iq-assumed =
    - A defence costs energy whether or not it blocks, and `DEFEND3` costs 2.
    - A defence also stops lower attacks.
    - Equal attacks cancel, and both pay.
    - A gesture that someone cannot afford still works, and their energy goes below zero.
    - Rule 5 fits when Hong has 2 or more, not only exactly 2.
    - The output ends with the first hit. If Hong’s gestures run out before that, the second line is `UNDECIDED`.

## What depends on the rules in force. The first is added to the rules of a variant.

problem-iq-variant =
    - Equal attacks cancel, and both pay.
    - { problem-iq-defence-cost }
    - { problem-iq-overspend }
    - { problem-iq-end } If nobody is hit, the second line is `UNDECIDED`.
problem-iq-attack =
    { $cover ->
        [own-level] Beats `IQ`, a lower attack or a defence of another level
       *[and-lower] Beats `IQ`, a lower attack or a lower defence
    }
problem-iq-defend =
    { $cover ->
        [own-level] Stops an attack of its own level only
       *[and-lower] Stops an attack of its level or lower
    }
problem-iq-rule-1 = On turn { $at }: `{ $gesture }`.
problem-iq-rule-2 = { problem-iq-rule-1 }
problem-iq-rule-3 = On turn { $at }, if Hong’s gesture on turn { $before } was `IQ`: `{ $gesture }`.
problem-iq-rule-4 = If he has { $at } energy or more: `{ $gesture }`.
problem-iq-rule-5 =
    { $exactly ->
        [on] If Hong has exactly { $at } energy: `{ $gesture }`.
       *[off] If Hong has { $at } energy or more: `{ $gesture }`.
    }
problem-iq-rule-6 = Otherwise: `{ $gesture }`.
problem-iq-no-rule = If none fits, he shows `IQ`.
problem-iq-defence-cost =
    { $defence-cost ->
        [on-block] A defence costs energy only when it blocks.
        [never] A defence is free.
       *[always] A defence costs energy whether or not it blocks.
    }
problem-iq-overspend =
    { $overspend ->
        [floor] A gesture that someone cannot afford still works, and their energy stops at zero.
        [skip] Ming skips a rule that he cannot pay for. Hong’s energy may go below zero.
       *[debt] A gesture that someone cannot afford still works, and their energy goes below zero.
    }
problem-iq-end =
    { $play-on ->
        [on] Ming answers every gesture, but the first hit decides.
       *[off] The output ends with the first hit.
    }
