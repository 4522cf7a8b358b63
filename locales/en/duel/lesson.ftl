### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-duel = Read the problem carefully
lesson-duel-about = Eight questions that are easy to get wrong if you read too fast. Where the problem is unclear, the sample decides.
given-steps = Steps still to play: { $left }.
lesson-duel-1-question = Z is on 6, facing right. Where is he after one step?
lesson-duel-1-reason = In one step Z moves two cells, and X moves one. Both move in every step.
lesson-duel-1-note = A warm-up. Agree that everyone raises a hand before the reveal. Those who chose 7 think that a step is one cell.
lesson-duel-2-question = Z is on 18, facing right. He moves two cells, one after the other. Where does he land?
lesson-duel-2-reason = One cell out, one cell back. The problem never says so, but the other ways do not give the sample’s answer. When the words are unclear, try each meaning on the sample.
lesson-duel-2-note = Have someone defend each choice. Turning first (16) prints X 11 54 and Z 10 51, not the sample. The game’s Rules tab tries each one.
lesson-duel-3-question = X walks right from 17. Z turns on 19 and leaps left, over him. Do they fight in this step?
lesson-duel-3-reason = They only pass each other. The problem has no rule for that, so do not add one, however natural it seems.
lesson-duel-3-note = Quick. Ask how much more code a fight in passing would need.
lesson-duel-4-question = N is 1. X is on 6 and Z on 5, both facing right. Is there a fight?
lesson-duel-4-reason = A step is a fight first and a move after. They land together on 7, but that fight would belong to step 2, and there is no step 2.
lesson-duel-4-note = Most will say yes. Ask which line of the loop comes first.
lesson-duel-5-question = They stand on the same cell. What is Z’s life after the fight?
lesson-duel-5-reason = X’s attack is 45 × 110 / 100 = 49.5. The fraction is dropped, not rounded, so Z loses 49.
lesson-duel-5-note = Give a minute to calculate. Those who chose 50 rounded, 54 used Z’s own attack, and 55 forgot the + 10.
lesson-duel-6-question = This time X has life 60 and Z has 70. What is X’s life after the fight?
lesson-duel-6-reason = Z strikes with the 70 that he had before the fight: 42 × 80 / 100 gives 33. Work out both attacks first, and only then subtract.
lesson-duel-6-note = Those who chose 40 let X strike first. It is like swapping two variables: the old value has to be kept.
lesson-duel-7-question = Z fell in step 1, and N is 3. What does the program print for him?
lesson-duel-7-reason = He stays where he fell, and his life is printed as it is. The loop goes on, but only for X.
lesson-duel-7-note = Those who chose B kept moving the dead. Ask where the test for being alive must go.
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    Nothing
lesson-duel-8-question = They start on the same cell, and X has life 10. Who is alive at the end?
lesson-duel-8-reason = Z’s attack is exactly 10, and life 0 is death. The sample never shows this, so a program with < in place of <= passes it all the same.
lesson-duel-8-note = Ask for other cases that the sample never shows: N = 0, both falling at once, a start on cell 19.

## Questions on code, which is in codeQuestions.ts

lesson-duel-code = State and a loop
lesson-duel-code-about = Choose what the program remembers, change it one step at a time, and catch a variable that forgets.
lesson-duel-code-1-question = Z left 18 and has bounced back to 18, but his next step will differ. Which variable is missing?
lesson-duel-code-1-reason = His direction cannot be worked out from the others, so keep it: dir is 1 for right and -1 for left. These variables together are his state.
lesson-duel-code-1-note = For A and D, ask how to work it out from life, force and skill. What can be worked out need not be kept.
lesson-duel-code-1-choices =
    Whether he is alive
    How often he has fought
    Which way he faces
    His attack
lesson-duel-code-2-question = The heroes take exactly N steps. What goes in the blank?
lesson-duel-code-2-reason = i counts from 0 to N − 1, which is N times. To check a loop, try N = 1: it must run once.
lesson-duel-code-2-note = Count aloud with N = 3. B runs one step too many and C one too few; D counts cells.
lesson-duel-code-3-question = Z moves two cells, one at a time. What must happen when the next cell is a wall?
lesson-duel-code-3-reason = The minus turns 1 into -1 and -1 into 1, so one line serves both walls. He turns, and still moves that cell.
lesson-duel-code-3-note = Trace it from 18 on the board. A works at the right wall, so have them try it on cell 1.
lesson-duel-code-4-question = Put one step in order. Both attacks must use the life from before the fight.
lesson-duel-code-4-reason = Keep X’s attack in hit before his life changes. Z loses life last, once he has struck. Moving comes after the if, since they move in every step.
lesson-duel-code-4-note = In pairs. Let one pair tap their order in, and ask the class for an input that breaks it.
lesson-duel-code-5-question = X starts on 18 and should reach 17 in three steps. This program prints 19. Which line is to blame?
lesson-duel-code-5-reason = Every step sets dir back to 1, so X forgets that he has turned. State gets its first value once, before the loop.
lesson-duel-code-5-note = Go a line at a time, and have the class call out dir. Stop where it changes though he has met no wall.
lesson-duel-code-text = The starter reads and prints for you. Add one thing, press Run and check, and go on when it has its tick.
lesson-duel-code-note = Aim for Walls in class, and leave the rest as homework. Ask anyone who is stuck to read you the first finding.
lesson-duel-rung-input = Read N and both heroes.
lesson-duel-rung-output = Print X’s line, then Z’s.
lesson-duel-rung-steps = Loop N times.
lesson-duel-rung-walk = X moves one cell, and Z two.
lesson-duel-rung-wall = Turn, and finish the move.
lesson-duel-rung-meeting = Fight first, then move.
lesson-duel-rung-attack = Work out both, then subtract.
lesson-duel-rung-death = The dead neither move nor fight.

## The lesson, whose steps are in teaching.ts

lesson-duel-class = Simulation, one rule at a time
lesson-duel-class-about = Make the heroes meet, bounce and fall. After each, put that rule into the program.
lesson-duel-class-aims =
    Keep a hero’s cell, direction and life in variables.
    Write a simulation as a loop over its steps.
    Add one rule, test it, and only then add the next.
lesson-duel-class-hard-points =
    A bounce happens in the middle of a move.
    Both attacks use the lives from before the fight.
    The edges: N = 0, and a life of exactly 0.
lesson-duel-class-walk = Where it says “Your turn”, loop n times. In each step X moves 1 cell to the right, and Z moves 2. Never mind the walls yet.
lesson-duel-class-walk-note = The starter reads and prints. Say that later items will be red for now.
lesson-duel-class-wall = Give each hero a direction, 1 or -1. Move one cell at a time, and turn round first if the next cell is a wall.
lesson-duel-class-wall-note = Look for a direction that is set inside the loop, and so forgotten at each step.
lesson-duel-class-attack = Before they move: if they share a cell, work out both attacks, and only then subtract. In whole numbers, X’s is (5 × force + 5 × skill) × (life + 10) / 1000. Z’s has 2 and 8. In Python, divide with //.
lesson-duel-class-attack-note = Ask anyone who is stuck to read you the first finding. A slower class can stop here, and finish at home.
lesson-duel-class-death = A hero whose life is 0 or less neither moves nor fights. Add that, and everything should be green.
lesson-duel-class-death-note = Whoever finishes tries the challenge that appears under a pass.
lesson-duel-class-summary =
    1. A simulation is a state, and a loop that changes it.
    2. Keep the problem’s order: fight first, then move.
    3. When two things happen at once, work both out before you change either.
    4. Add one rule, and test it. Try the edges too.
lesson-duel-class-summary-note = Have the class say each line before you show it. Homework: the other five levels.
