### The ready lesson on the IQ game. lesson.json, beside its views, has the games and the answers’ sources.

lesson-iq = Decide without seeing the future
lesson-iq-about = Cut the input into gestures, follow Ming’s rules, beat him, and then make him harder to beat.
lesson-iq-1-question = The program has read Hong’s first gesture. What must it cut off next?
lesson-iq-1-reason = Look at the next letter. An I means two characters; an A or a D means seven, with the digit. Then move on by that many.
lesson-iq-1-note = Play two rounds by hand with a student first (3 min). Those who chose A moved on by one character, and B always took two.
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = Hong has charged twice, and Ming has no energy. What does he show on turn 3?
lesson-iq-2-reason = Rule 3 fits, and none of his rules asks whether he can pay. A program does what the rules say, not what seems sensible.
lesson-iq-2-note = (1 min.) Those who chose IQ added a check that is not there. The problem does not say what happens then; we let energy go below zero.
lesson-iq-3-question = Each has 1 energy. Hong is about to charge, which will give her 2. What does Ming show on turn 4?
lesson-iq-3-reason = When he chooses she still has 1, so rule 5 does not fit. The program can see her next gesture, but Ming cannot: choose first, and update the energy afterwards.
lesson-iq-3-note = The heart of the lesson (3 min). DEFEND2 is what a program that peeks prints. Ask which two lines are in the wrong order.
lesson-iq-4-question = Ming has 3 energy and Hong has 2. What does he show on turn 8?
lesson-iq-4-reason = Rules 4 and 5 both fit, and he takes the first. It is if and else if: when two conditions hold, their order decides.
lesson-iq-4-note = (2 min.) The original problem lists these two the other way round; only its sample shows which comes first.
lesson-iq-5-question = Now you are Hong, with 3 energy, and you know his rules. Which gesture wins at once?
lesson-iq-5-reason = You have 2 or more, so he is bound to show DEFEND2, and a level 3 attack breaks it. Fixed rules can be worked out in advance.
lesson-iq-5-note = (1 min.) Have them say what Ming will show before they choose.
lesson-iq-6-question = A new game. You may not go into debt. How many turns does your quickest win take?
lesson-iq-6-reason = He defends on turn 2, and on turn 3 if you have saved up. On turn 4 he charges, and that is your first chance.
lesson-iq-6-note = In pairs, on paper (3 min). There are seven such wins, which the game’s Explore tab lists.
lesson-iq-7-question = A new Ming attacks whenever he has 1 energy, and otherwise charges. How many turns does your quickest win take now?
lesson-iq-7-reason = Each time he attacks you must spend your 1 energy to survive, so you never get ahead. A simpler Ming is harder to beat.
lesson-iq-7-note = (2 min.) He is safe only because defending costs energy.
lesson-iq-8-question = Suppose DEFEND1 is the only defence. It is free, but stops only level 1. Your opponent knows your plan. Which plan is best?
lesson-iq-8-reason = Always defend, and he saves up for ATTACK3. Always attack, and he blocks for free. Any fixed plan can be countered, so the best cannot be foreseen.
lesson-iq-8-note = (2 min.) Compare it with rock, paper, scissors. The game’s Explore tab works out how often to show each.
lesson-iq-8-choices =
    Always attack
    Always defend
    Choose at random
    Take the three in turn
