### The arena's rules, as a statement. www/ui/Prose.tsx says how a text is laid out.

part-scoring = 比賽與積分
part-bot = 你要寫的函式
problem-arena-story = 寫一個會玩 IQ 遊戲的機器人，送它上擂台，和同學的機器人一較高下。每回合雙方同時出招，誰先打中對方，誰就拿下這一局。
problem-arena-rules =
    每局開始時雙方都沒有能量。能量夠了，才能出對應的招式。
    | 招式 | 能量 | 作用
    { $gestures }
    同級的攻擊互相抵銷，能量照扣。防禦不管有沒有擋住攻擊，能量也照扣。
problem-arena-scoring =
    - 打滿 { $turns } 回合還沒有人被打中，這一局算平手。
    - 犯規就輸掉這一局：能量不夠硬出招、回傳的不是招式、程式當掉、超出限制，都算犯規。雙方同時犯規算平手。
    - 限制：每回合 { $callMs } 毫秒，一場合計 { $matchMs } 毫秒。程式啟動可以用 { $startMs } 毫秒，每場的第一回合可以用 { $firstCallMs } 毫秒。記憶體 { $memoryMib } MB。
    - 每兩個機器人打一場，一場 { $games } 局。贏的局數減掉輸的局數，就是積分。積分前八名再打淘汰賽。
problem-arena-bot =
    只要寫一個 `choose` 函式：每回合呼叫一次，回傳你出的招式。不必寫 `main`，也不必輸入輸出。C 和 C++ 這樣寫：
    > #include "arena.h"
    > int choose(int turn, int mine, int theirs, int their_last)
    Python 的招式是字串，例如 `"IQ"`：
    > def choose(turn, mine, theirs, their_last):
    | 參數 | 意思
    | `turn` | 這一局的第幾回合，從 1 算起
    | `mine`、`theirs` | 你的能量、對手的能量
    | `their_last` | 對手上一回合的招式。第 1 回合是 `NONE`，Python 裡是 `"NONE"`
    - 全域變數在一場之內都會保留，可以用來記住對手的習慣。
    - `<stdlib.h>` 裡的 `rand()` 和 Python 的 `import random` 都能用，種子已經設好了。
    - 名號寫在註解裡：`// bot: 穩如泰山`，Python 寫 `# bot: 穩如泰山`。
