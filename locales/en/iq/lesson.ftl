### The ready lesson on the IQ game. lesson.json, beside its views, has the games; the core works out the answers.

lesson-iq = Decide without seeing the future
lesson-iq-about = Follow a bot that knows only the past, beat it, mend it, and find out why good play sometimes needs dice.
lesson-iq-1-question = Both charged on turn 1, and hold 1 energy. By his rules, what does Ming show on turn 2?
lesson-iq-1-reason = He reads his list from the top, and takes the first rule that fits. On turn 2 that is rule 2, whatever Hong does.
lesson-iq-1-note = Play two rounds by hand with a student first (2 min), so that everyone feels that gestures come at the same moment.
lesson-iq-2-question = Each holds 1. Hong is about to charge, which will give her 2. What does Ming show on turn 4?
lesson-iq-2-reason = When he chooses, she still holds 1, so rule 5 does not fit. Her gesture is in the input, but it is his future. A program must choose first and update afterwards.
lesson-iq-2-note = The heart of the lesson (3 min). DEFEND2 is the answer of a program that peeks. Ask which two lines of code would be in the wrong order.
lesson-iq-3-question = Now each holds 2. What does Ming show on turn 5?
lesson-iq-3-reason = Her 2 energy is now part of the past, so rule 5 fits. It is the same fact as before, known one turn later.
lesson-iq-3-note = Quick (1 min). Set it beside the last question: what changed is what he may know.
lesson-iq-4-question = Ming holds 3 and Hong holds 2, so two rules fit. What does he show on turn 8?
lesson-iq-4-reason = The first rule that fits wins, so the order is part of the program. The problem lists these two the other way round; only its sample shows which comes first.
lesson-iq-4-note = (2 min.) Link it to if and else if: when conditions overlap, their order decides.
lesson-iq-5-question = You are Hong, you know his rules, and you pay for what you show. How few turns do you need to win?
lesson-iq-5-reason = He cannot see your future, but you can compute his. He guards on turn 2, and on turn 3 if you have saved up, so turn 4 is your first chance. A search finds seven such wins.
lesson-iq-5-note = Pairs, on paper (3 min). Explore, “Beat Ming”, lists all seven. It is a breadth-first search over the turn and the two energies.
lesson-iq-6-question = Turn 2 is next, and you hold 1. Which gesture keeps a win on turn 4 within reach?
lesson-iq-6-reason = More than one does. Since Ming never varies, every line that works once works every time: a fixed rule is a promise to your opponent.
lesson-iq-6-note = (1 min.) Several answers are accepted. Ask two students who chose differently to finish their lines.
lesson-iq-7-question = A new Ming attacks whenever he holds 1, and otherwise charges. How few turns do you need now? (0 if you cannot win.)
lesson-iq-7-reason = You must match each of his attacks or pay to block it, so you never get ahead. The search runs out of positions, which proves that he cannot lose. Two rules do better than six.
lesson-iq-7-note = (2 min.) He is safe only because defences cost energy. Ask what would happen if DEFEND1 were free, which leads to the last question.
lesson-iq-8-question = Now the only defence is DEFEND1, it is free, and each holds 1 against a perfect opponent. Which gesture gives nothing away?
lesson-iq-8-reason = All three, but only when mixed at random: attack beats charging, charging gains on defence, and defence gains on attack. When neither can see the future, the best plan is one that cannot be foreseen.
lesson-iq-8-note = (2 min.) Compare it with rock, paper, scissors. The panel shows the mix; Explore has the matrix behind it.
