### The problem of the duel, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-duel-teaser = Two heroes pace a corridor and fight whenever they meet. Where are they after N steps?
problem-duel-topics = Simulation · loops and conditions
problem-duel-source = Retold from a first programming course’s homework, a variant of HDU 1107.
problem-duel-story = Xu the Knife (X) and Zhu the Leaper (Z) are shut in a corridor of 19 cells, numbered 1 to 19, with a wall at each end. They pace up and down, and fight whenever they meet. Write a program that says how things stand after N steps.
problem-duel-rules =
    - Each hero has force, skill and life. Both start facing right, and go back and forth between the walls.
    - In each step, if they stand on the same cell, they fight. Then X moves 1 cell and Z moves 2.
    - In a fight, each loses as much life as the other’s attack. Both attacks are worked out from life before the fight, with the fraction dropped.
    - A hero whose life is 0 or less is dead. He stays on that cell and fights no more. The other walks on.
    | Hero | Attack
    | X | (0.5 × force + 0.5 × skill) × (life + 10) / 100
    | Z | (0.2 × force + 0.8 × skill) × (life + 10) / 100
problem-duel-input =
    The first line is N, the number of steps. Each of the next two lines is a hero: his letter, cell, force, skill and life. Either hero may come first.
    Several cases may follow one another in a file.
problem-duel-output = For each case, two lines, X first: the hero’s letter, cell and life after N steps. Life is printed as it is, even when negative.
problem-duel-sample = They fight four times, and Z falls in the last fight.
problem-duel-limits = N is below 1000. Force and skill are from 0 to 100. Life starts from 1 to 100.
problem-duel-forced = A move that would pass a wall bounces off it. From 18, facing right, Z goes to 19 and back to 18, and then faces left. Likewise 2, 1, 2. No other way that we tried gives the sample’s answer.
