### What follows a pass on the IQ game.

break-no-third-turn-guard = Rule 3 is missing: it belongs just above the marked line. The sample never needs it, since Hong attacks on turn 2.
break-cheap-attack3 = It takes only 2 energy for ATTACK3. The sample ends with that attack, so what is left never matters.
