## A game between bots

ring-start = { $blue } against { $red }. Both start with no energy.
ring-calm = { $blue } shows { $blueGesture }, and { $red } shows { $redGesture }.
ring-cancel = Both show { $gesture }, and the attacks cancel.
ring-blocks = { $name } stops { $answer } with { $gesture }.
ring-kills = { $name }’s { $gesture } beats { $other }’s { $answer }, and wins the game!
ring-foul = Foul! { $name } { $how ->
        [unaffordable] cannot pay for { $gesture }.
        [not-a-gesture] returns something that is not a gesture.
        [not-built] could not start.
        [time-limit] runs out of time.
        [memory-limit] uses too much memory.
        [output-limit] prints without stopping.
        [exited] ends its own program.
       *[crash] crashes.
    }
ring-not-run = Leitai cannot run { $name }, which is not the bot’s fault.
ring-wins = { $name } wins the game.
ring-drawn = The game is drawn.
ring-played-out = Nobody is hit in { $turns } turns, so the game is drawn.
ring-best-play = Best play
ring-picture = { $blue } has { $blueEnergy } energy and { $red } has { $redEnergy }.
ring-last = Last: { $gesture }
ring-blue = Blue
ring-red = Red
ring-why = This is a game from the arena. Both sides chose each gesture unseen.
differs-ring = A game from the arena
cry-foul = Foul!
cry-draw = A draw
