### The problem of the IQ game, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-iq-teaser = Charge, attack or defend, both at once. Ming plays by six rules and may not peek. Can you beat him?
problem-iq-topics = Strings · rules in order
problem-iq-source = Retold from Luogu U256105. It leaves the base rules to U255390, which we could not obtain, so we rebuilt them from its sample and commentary.
problem-iq-story = Ming and Hong play a clapping game at break. Each turn they show a gesture at the same moment, until one of them is hit. Ming always plays by the same six rules. You are given Hong’s gestures: write a program that plays Ming.
problem-iq-rules =
    Both start with no energy. Nobody is disqualified for a gesture that they cannot afford.
    | Gesture | Energy | What it does
    | `IQ` | +1 | Charges up
    | `ATTACK1` `ATTACK2` `ATTACK3` | −1, −2, −3 | Beats `IQ`, a lower attack or a lower defence
    | `DEFEND1` `DEFEND2` `DEFEND3` | −1, −1, −2 | Stops an attack of its level or lower
    Ming sees only earlier turns, and takes the first rule that fits:
    1. On turn 1: `IQ`.
    2. On turn 2: `DEFEND1`.
    3. On turn 3, if Hong’s second gesture was `IQ`: `DEFEND2`.
    4. If he has 3 energy or more: `ATTACK3`.
    5. If Hong has 2 energy or more: `DEFEND2`.
    6. Otherwise: `IQ`.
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
