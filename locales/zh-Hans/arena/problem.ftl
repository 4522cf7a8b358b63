### The arena's rules, as a statement. www/ui/Prose.tsx says how a text is laid out.

part-scoring = 比赛和积分
part-bot = 你要写的函数
problem-arena-story = 写一个会玩 IQ 游戏的机器人，送它上擂台，和同学们的机器人比个高下。每回合双方同时出招，谁先打中对方，谁就赢下这一局。
problem-arena-rules =
    每局开始时双方都没有能量。能量够了，才能出相应的招式。
    | 招式 | 能量 | 作用
    { $gestures }
    同级的攻击互相抵消，能量照扣。防御不管有没有挡住攻击，能量也照扣。
problem-arena-scoring =
    - 打满 { $turns } 回合还没人被打中，这一局算平。
    - 犯规就输掉这一局：能量不够硬出招、返回的不是招式、程序崩溃、超出限制，都算犯规。双方同时犯规算平。
    - 限制：每回合 { $callMs } 毫秒，一场合计 { $matchMs } 毫秒。程序启动可以用 { $startMs } 毫秒，每场的第一回合可以用 { $firstCallMs } 毫秒。内存 { $memoryMib } MB。
    - 每两个机器人打一场，一场 { $games } 局。赢的局数减去输的局数，就是积分。积分前八名再打淘汰赛。
problem-arena-bot =
    只要写一个 `choose` 函数：每回合调用一次，返回你出的招式。不用写 `main`，也不用输入输出。C 和 C++ 这样写：
    > #include "arena.h"
    > int choose(int turn, int mine, int theirs, int their_last)
    Python 里招式是字符串，比如 `"IQ"`：
    > def choose(turn, mine, theirs, their_last):
    | 参数 | 含义
    | `turn` | 本局的第几回合，从 1 数起
    | `mine`、`theirs` | 你的能量、对手的能量
    | `their_last` | 对手上回合的招式。第 1 回合是 `NONE`，Python 里是 `"NONE"`
    - 全局变量在一场之内一直保留，可以用来记对手的习惯。
    - `<stdlib.h>` 里的 `rand()` 和 Python 的 `import random` 都能用，种子已经设好了。
    - 名号写在注释里：`// bot: 稳如泰山`，Python 写 `# bot: 稳如泰山`。
