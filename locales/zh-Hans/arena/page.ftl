route-arena = 擂台赛

## 机器人输在哪里

foul-at-line = 第 { $line } 行：{ $cause }
foul-unaffordable = { $gesture } 要花 { $cost } 点能量，当时只有 { $energy } 点。出招前先看看 mine 够不够。
foul-not-a-gesture = choose 返回的是 { $text }，这不是招式。
foul-not-built = 机器人没能上场。{ $cause }
foul-crash = 机器人崩溃了。{ $cause }
foul-not-judged = 这是擂台运行不了的写法，不怪机器人。{ $cause }
foul-exited = 还没出招，程序就自己退出了。
foul-time-limit = 想得太久了：每回合只有 { $callMs } 毫秒，整场共 { $matchMs } 毫秒。看看是不是有死循环。
foul-memory-limit = 内存超过了 { $memoryMib } MB。
foul-output-limit = 一直在输出，停不下来。出招只要 return，不用打印。
weakness = { $habit }{ $cost }{ $advice }
weakness-yours = 你有 { $mine } 点能量、对手有 { $theirs } 点时，{ $often ->
        [always] 你每次都出 { $gesture }。
        [once] 你出了 { $gesture }。
       *[sometimes] { $chances } 次里你有 { $times } 次出 { $gesture }。
    }
weakness-theirs = “{ $name }”有 { $mine } 点能量、对手有 { $theirs } 点时，{ $often ->
        [always] 它每次都出 { $gesture }。
        [once] 它出了 { $gesture }。
       *[sometimes] { $chances } 次里它有 { $times } 次出 { $gesture }。
    }
weakness-killed = “{ $opponent }”正好这时出 { $answer }，一下就打中了。
weakness-blocked = “{ $opponent }”用 { $answer } 一挡，能量就白花了。
weakness-fell-behind = “{ $opponent }”趁机出 { $answer }，占了上风。
weakness-try = 这时改出 { $better } 试试。
weakness-mix-in = 这时不妨换着出，加一些 { $better }。
foul-no-gesture = choose 走完了也没出招。不管走哪个分支，最后都要 return 一招。
bot-gesture-in-c = C 和 C++ 里，招式不加引号：return IQ;
bot-gesture-in-python = Python 里，招式要大写、加引号：return "IQ"
bot-hint-input = 机器人不用读输入，要用的都在四个参数里。
bot-hint-no-return = 哪条规则都不符合时也得出招，在 choose 最后补一句，比如 return IQ;
bot-hint-name = Python 的原话是：{ $error }。先查拼写；招式要加引号，如 "IQ"；用 random 要先 import random。
bot-hint-values = Python 的原话是：{ $error }。别忘了第 1 回合的 their_last 是 "NONE"。逐行走到这里，看看各个值。
