### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-iq = Decide without seeing the future
lesson-iq-about = Cut the input into gestures, follow Ming’s rules, beat him, and then make him harder to beat.
lesson-iq-1-question = The program has read Hong’s first gesture. What must it cut off next?
lesson-iq-1-reason = Look at the next letter. An I means two characters; an A or a D means seven, with the digit. Then move on by that many.
lesson-iq-1-note = Play two rounds by hand with a student first. Those who chose A moved on by one character, and B always took two.
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = Hong has charged twice, and Ming has no energy. What does he show on turn 3?
lesson-iq-2-reason = Rule 3 fits, and none of his rules asks whether he can pay. A program does what the rules say, not what seems sensible.
lesson-iq-2-note = Those who chose IQ added a check that is not there. The problem does not say what happens then; we let energy go below zero.
lesson-iq-3-question = Each has 1 energy. Hong is about to charge, which will give her 2. What does Ming show on turn 4?
lesson-iq-3-reason = When he chooses she still has 1, so rule 5 does not fit. The program can see her next gesture, but Ming cannot: choose first, and update the energy afterwards.
lesson-iq-3-note = The heart of the lesson. DEFEND2 is what a program that peeks prints. Ask which two lines are in the wrong order.
lesson-iq-4-question = Ming has 3 energy and Hong has 2. What does he show on turn 8?
lesson-iq-4-reason = Rules 4 and 5 both fit, and he takes the first. It is if and else if: when two conditions hold, their order decides.
lesson-iq-4-note = The original problem lists these two the other way round; only its sample shows which comes first.
lesson-iq-5-question = Now you are Hong, with 3 energy, and you know his rules. Which gesture wins at once?
lesson-iq-5-reason = You have 2 or more, so he is bound to show DEFEND2, and a level 3 attack breaks it. Fixed rules can be worked out in advance.
lesson-iq-5-note = Have them say what Ming will show before they choose.
lesson-iq-6-question = A new game. You may not go into debt. How many turns does your quickest win take?
lesson-iq-6-reason = He defends on turn 2, and on turn 3 if you have saved up. On turn 4 he charges, and that is your first chance.
lesson-iq-6-note = In pairs, on paper. There are seven such wins.
lesson-iq-7-question = A new Ming attacks whenever he has 1 energy, and otherwise charges. How many turns does your quickest win take now?
lesson-iq-7-reason = Each time he attacks you must spend your 1 energy to survive, so you never get ahead. A simpler Ming is harder to beat.
lesson-iq-7-note = He is safe only because defending costs energy.
lesson-iq-8-question = Suppose DEFEND1 is the only defence. It is free, but stops only level 1. Your opponent knows your plan. Which plan is best?
lesson-iq-8-reason = Always defend, and he saves up for ATTACK3. Always attack, and he blocks for free. Any fixed plan can be countered, so the best cannot be foreseen.
lesson-iq-8-note = Compare it with rock, paper, scissors. The game’s Rules tab works out how often to show each.
lesson-iq-8-choices =
    Always attack
    Always defend
    Choose at random
    Take the three in turn

## Questions on code, which is in codeQuestions.ts

lesson-iq-code = Cut a string, follow the rules
lesson-iq-code-about = Cut off one gesture at a time, turn Ming’s rules into ifs, and find the else that is missing.
lesson-iq-code-1-question = Read Ming’s rules. Besides these three, what must the program remember for him to choose?
lesson-iq-code-1-reason = Rule 3 asks what Hong showed on the turn before. Go through the rules: whatever a condition mentions needs a variable.
lesson-iq-code-1-note = Have them underline what each rule asks about. Those who chose C would let Ming peek.
lesson-iq-code-1-choices =
    Nothing more
    Hong’s last gesture
    Hong’s next gesture
    His own last gesture
lesson-iq-code-2-question = The string hong holds all her gestures, and we have read up to position i. Put the lines in order to cut off the next.
lesson-iq-code-2-reason = Decide how long it is, cut it out, and only then move on. Move first, and you cut from the wrong place.
lesson-iq-code-2-note = In pairs. Write IQATTACK1IQ on the board, numbered from 0, and move a finger for i.
lesson-iq-code-3-question = We need this attack’s level as a number, to compare and to subtract. What goes in the blank?
lesson-iq-code-3-reason = Positions count from 0, so the seventh character is at 6. It is still a character, and has to be turned into a number.
lesson-iq-code-3-note = A gives the character, which in C++ is the number 50. B counts from 1. D tries to read the letters as a number.
lesson-iq-code-4-question = Rules 1 to 3 are written. Put the rest in order.
lesson-iq-code-4-reason = A return ends the function, so the first rule that fits wins. The rule with no condition goes last: nothing after it would ever run.
lesson-iq-code-4-note = Then swap the two ifs, and ask when it shows: only when Ming has 3 or more and Hong 2 or more.
lesson-iq-code-5-question = On turn 2 Ming should show DEFEND1, but this program makes him show IQ. Which line is to blame?
lesson-iq-code-5-reason = This if starts afresh, so on turn 2 its else overwrites DEFEND1. Join it to the first with else if, or elif in Python, and only one rule is used.
lesson-iq-code-5-note = Go a line at a time, and watch the variable his. On turn 2 it is right for a moment.
lesson-iq-code-text = The starter reads Hong’s line. In one loop, cut off a gesture and play that turn. Press Run and check after each part.
lesson-iq-code-note = Have them print each gesture that they cut, under their own input, before they write a rule. What is left is homework.
lesson-iq-rung-input = Cut the line into gestures.
lesson-iq-rung-output = Ming’s gestures on one line, then the winner.
lesson-iq-rung-choice = Six rules in order, with no peeking.
lesson-iq-rung-energy = Update both, after he has chosen.
lesson-iq-rung-result = Stop at the first kill.

## The lesson, whose steps are in teaching.ts

lesson-iq-class = A bot is a list of ifs
lesson-iq-class-about = Beat Ming, mend him, and then write him: cut the string, follow his rules, and decide who wins.
lesson-iq-class-aims =
    Cut a string into pieces by moving an index.
    Turn ordered rules into if and else if.
    See that fixed rules can be found out and beaten.
lesson-iq-class-hard-points =
    Ming chooses before this turn’s energy is counted.
    When two rules fit, the first one wins.
    The loop stops at the first hit.
lesson-iq-class-output = Cut Hong’s line into gestures. For now Ming answers each with IQ: print those on one line, and MING on the next.
lesson-iq-class-output-note = Have them print each piece on their own input first. Later items stay red for now.
lesson-iq-class-energy = Choose Ming’s gesture by his six rules, in order; they are under Problem. Then update both energies: IQ gains 1, an attack costs its level, DEFEND3 costs 2 and the other defences 1.
lesson-iq-class-energy-note = The longest step. Look for a missing else, and for energy that is updated before Ming chooses.
lesson-iq-class-result = An attack hits anyone who shows IQ or a lower level. At the first hit, stop the loop and print who won: MING or HONG.
lesson-iq-class-result-note = Suggest level 0 for IQ. Whoever finishes tries the challenge that appears under a pass.
lesson-iq-class-summary =
    1. To cut a string: look, take, and move the index on.
    2. Rules in order are if and else if. The first that fits wins.
    3. Choose first, and update afterwards.
    4. Whoever follows fixed rules can be found out.
lesson-iq-class-summary-note = Have the class say each line before you show it. Homework: levels 4 to 8.
