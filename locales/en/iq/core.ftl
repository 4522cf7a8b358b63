### Sentences for what the core reports of the IQ game. The page and the command both use them.

## Refused input

error-no-gestures = no gestures
error-not-gesture = not a gesture; { $nearest } is the nearest to “{ $text }”
error-attack-level = attacks have levels 1 to 3
error-defence-level = defences have levels 1 to 3
error-gesture-off = { $gesture } is switched off in these rules
error-gestures-limit = over the limit of { $limit } gestures
error-after-ending = nothing may follow the winner

## How an input was read

note-ignored =
    { $count ->
        [one] 1 gesture after the end was ignored.
       *[other] { $count } gestures after the end were ignored.
    }

## What happened

iq-calm = Turn { $turn }: Ming shows { $ming } and Hong { $hong }. Nobody attacks.
iq-cancel = Turn { $turn }: Ming’s { $ming } and Hong’s { $hong } cancel out.
iq-ming-blocks = Turn { $turn }: Ming’s { $ming } stops Hong’s { $hong }.
iq-hong-blocks = Turn { $turn }: Hong’s { $hong } stops Ming’s { $ming }.
iq-ming-kills = Turn { $turn }: Ming’s { $ming } beats Hong’s { $hong }.
iq-hong-kills = Turn { $turn }: Hong’s { $hong } beats Ming’s { $ming }.
iq-rule-and-energy =
    { $rule ->
        [0] No rule of his fitted
       *[other] He followed rule { $rule }
    }; energy: Ming { $ming }{ $mingPaid ->
        [overspent] {" "}(overspent)
       *[paid] {""}
    }, Hong { $hong }{ $hongPaid ->
        [overspent] {" "}(overspent)
       *[paid] {""}
    }.

## Points that the IQ problem leaves open

point-defence-cost = When a defence costs energy
point-defend3-cost = What DEFEND3 costs
point-cover = Which attacks a defence stops
point-overspend = What happens with too little energy
point-play-on = Where Ming’s output ends
point-exactly = How much energy Hong needs before Ming defends

## Known mistakes

mistake-peeks = Ming peeks
why-peeks = The program counts Hong’s gesture of this turn into her energy before Ming chooses. He may see only earlier turns.
mistake-guard-before-grenade = Guards before the grenade
why-guard-before-grenade = The program tries “Hong has 2 or more” before “Ming has 3 or more”. Turn 8 of the sample shows that his ATTACK3, the grenade, comes first.
mistake-free-defence = Defends for free
why-free-defence = The program never takes energy for a defence. In the sample, DEFEND1 and DEFEND2 take 1 each.
mistake-no-third-turn-guard = No guard on turn 3
why-no-third-turn-guard = The program leaves out the rule for turn 3: if Hong’s second gesture was IQ, Ming shows DEFEND2.
