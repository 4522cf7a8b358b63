### The arena's rules, as a statement. www/ui/Prose.tsx says how a text is laid out.

part-scoring = Matches and points
part-bot = The function you write
problem-arena-story = Write a bot that plays the IQ game, and send it into the ring against your classmates’ bots. Each turn, both show a gesture at the same moment. The first to land a hit wins the game.
problem-arena-rules =
    Both start each game with no energy, and must pay for every gesture.
    | Gesture | Energy | What it does
    { $gestures }
    Equal attacks cancel, and both pay. A defence is paid for whether or not it blocks.
problem-arena-scoring =
    - A game with no hit after { $turns } turns is drawn.
    - A foul loses that game: a gesture that the bot cannot pay for, returning anything but a gesture, a crash, or going over a limit. If both foul, it is drawn.
    - The limits are { $callMs } ms a turn, and { $matchMs } ms for all of a match’s turns. Starting up may take { $startMs } ms, and a match’s first turn { $firstCallMs } ms. Memory: { $memoryMib } MB.
    - Every pair of bots plays a match of { $games } games. Your points are games won less games lost. The top eight then meet in a knockout.
problem-arena-bot =
    Write `choose`, which is called each turn and returns your gesture. There is no `main`, and nothing to read or print. In C and C++:
    > #include "arena.h"
    > int choose(int turn, int mine, int theirs, int their_last)
    In Python, where a gesture is a string such as `"IQ"`:
    > def choose(turn, mine, theirs, their_last):
    | Argument | What it holds
    | `turn` | This game’s turn, from 1
    | `mine`, `theirs` | Your energy, and your opponent’s
    | `their_last` | Their last gesture. In turn 1 it is `NONE`, or `"NONE"` in Python
    - Global variables last for one match, so a bot can learn its opponent’s habits.
    - `rand()` from `<stdlib.h>` and Python’s `import random` work, and are already seeded.
    - Name your bot in a comment: `// bot: Iron Wall`, or `# bot: Iron Wall` in Python.
