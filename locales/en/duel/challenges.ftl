### What follows a pass on the duel.

## The wrong programs

break-truncate-early = It drops the fraction too early, before multiplying by life + 10. The sample’s figures are round, so there was nothing to drop.
break-fight-after-last-move = It looks for a fight after every move, even the last. Heroes who meet on the last step should not fight.
break-zero-survives = It has >= where it needs >, so a hero with life exactly 0 walks on.

## A billion steps

harder-duel = A billion steps
harder-duel-task = The same duel, but N may now be as large as 1,000,000,000, and each case has 0.2 seconds. Change your program, and press Run.
topic-short = Small N
topic-harmless = No damage
topic-worn = Worn down
topic-fallen = Someone falls
billion-found-time = There is no time to take a billion steps one by one.
billion-rule-time = The corridor is short, so the heroes must soon repeat themselves. Look for what repeats.
hint-billion-time-1 = Forget the fights. After how many steps is X back on his cell, facing the same way? And Z?
hint-billion-time-2 = The walk repeats every 36 steps, but life does not. Can life go on falling for ever?
hint-billion-time-3 = Take 36 steps at a time. Once they cost nobody any life, take the steps that are left modulo 36.
billion-found-short = The program is now wrong for a small N.
hint-billion-short-1 = Skip steps only once they really repeat. The fights before that still count.
billion-found-harmless = Nobody is hurt here, and yet the answer is wrong.
hint-billion-harmless-1 = A hero repeats himself only when both his cell and his direction do. Then count how many steps are left.
billion-found-worn = The answer is wrong when they wear each other down and both live.
hint-billion-worn-1 = Weak heroes can lose a point at a time for thousands of steps. Did you skip before life stopped changing?
billion-found-fallen = The answer is wrong when a hero falls.
hint-billion-fallen-1 = He may fall only after thousands of steps. He then stays where he is, and the other walks on to step N.
