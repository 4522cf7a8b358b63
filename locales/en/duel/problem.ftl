### The problem of the duel, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-duel-teaser = Two heroes pace a corridor and fight whenever they meet. Where are they after N steps?
problem-duel-topics = Simulation · loops and conditions
problem-duel-source = Retold from a first programming course’s homework, a variant of HDU 1107.
problem-duel-story = Xu the Knife (X) and Zhu the Leaper (Z) are shut in a corridor of { $cells } cells, numbered 1 to { $cells }, with a wall at each end. They pace up and down, and fight whenever they meet. Write a program that says how things stand after N steps.
problem-duel-rules =
    - Each hero has force, skill and life. Both start facing right, and go back and forth between the walls.
    - { problem-duel-step }
    - In a fight, each loses as much life as the other’s attack. { problem-duel-blows } { problem-duel-fraction }
    - { problem-duel-death } { problem-duel-body } The other walks on.
    | Hero | Attack
    | X | ({ $x-force } × force + { $x-skill } × skill) × (life + 10) / 100
    | Z | ({ $z-force } × force + { $z-skill } × skill) × (life + 10) / 100
problem-duel-input =
    The first line is N, the number of steps. Each of the next two lines is a hero: his letter, cell, force, skill and life. Either hero may come first.
    Several cases may follow one another in a file.
problem-duel-output = For each case, two lines, X first: the hero’s letter, cell and life after N steps. { problem-duel-negative }
problem-duel-files = Read the input from `in.txt`. Write the answer to a file named after your student number, such as `15010101.txt`. Leitai also accepts a program that uses the keyboard and the screen.
problem-duel-sample = They fight four times, and Z falls in the last fight.
problem-duel-limits = N is below 1000. Force and skill are from 0 to 100. Life starts from 1 to 100.
problem-duel-forced = A move that would pass a wall bounces off it. From 18, facing right, Z goes to 19 and back to 18, and then faces left. Likewise 2, 1, 2. No other way that we tried gives the sample’s answer.

## What depends on the rules in force. The first is added to the rules of a variant.

problem-duel-variant =
    - { problem-duel-wall }
    - { problem-duel-last-fight }
problem-duel-step =
    { $move-first ->
        [on] In each step, { problem-duel-strides }. Then, if they stand on the same cell, they fight.
       *[off] In each step, if they stand on the same cell, they fight. Then { problem-duel-strides }.
    }
problem-duel-strides =
    { $x-stride ->
        [1] X moves 1 cell and Z moves { $z-stride }
       *[other] X moves { $x-stride } cells and Z moves { $z-stride }
    }
problem-duel-blows =
    { $blows ->
        [x-first] X strikes first, and Z replies with the life that he has left.
        [z-first] Z strikes first, and X replies with the life that he has left.
       *[together] Both attacks are worked out from life before the fight.
    }
problem-duel-fraction =
    { $round ->
        [on] An attack is rounded, halves upward.
       *[off] Fractions are dropped.
    }
problem-duel-death =
    { $zero-survives ->
        [on] A hero whose life is below 0 is dead.
       *[off] A hero whose life is 0 or less is dead.
    }
problem-duel-body =
    { $corpse-walks ->
        [on] { problem-duel-walking-body }
       *[off] { problem-duel-lying-body }
    }
problem-duel-walking-body =
    { $corpse-fights ->
        [on] He keeps moving and fighting.
       *[off] He keeps moving, but fights no more.
    }
problem-duel-lying-body =
    { $corpse-fights ->
        [on] He stays on that cell, but still fights.
       *[off] He stays on that cell and fights no more.
    }
problem-duel-negative =
    { $life-floor ->
        [on] Negative life is printed as 0.
       *[off] Life is printed as it is, even when negative.
    }
problem-duel-wall =
    { $wall ->
        [turn-first] A hero whose move would pass a wall turns round first, and then makes the whole move.
        [stop] A move that would pass a wall stops on the end cell. He turns round there on his next move.
       *[bounce] A move that would pass a wall bounces off it: he goes to the end cell, and back for the rest of the move.
    }
problem-duel-last-fight =
    { $last-fight ->
        [on] If they share a cell after the last move, they fight once more.
       *[off] No fight follows the last step.
    }
