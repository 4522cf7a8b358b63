route-arena = 擂台賽

## 機器人輸在哪裡

foul-at-line = 第 { $line } 行：{ $cause }
foul-unaffordable = { $gesture } 要花 { $cost } 點能量，當時只有 { $energy } 點。出招前先看看 mine 夠不夠。
foul-not-a-gesture = choose 回傳的是 { $text }，這不是招式。
foul-not-built = 機器人沒能上場。{ $cause }
foul-crash = 機器人當掉了。{ $cause }
foul-not-judged = 這是擂台執行不了的寫法，不怪機器人。{ $cause }
foul-exited = 還沒出招，程式就自己結束了。
foul-time-limit = 想得太久了：每回合只有 { $callMs } 毫秒，整場共 { $matchMs } 毫秒。看看是不是有無窮迴圈。
foul-memory-limit = 記憶體超過了 { $memoryMib } MB。
foul-output-limit = 一直在輸出，停不下來。出招只要 return，不用印出來。
weakness = { $habit }{ $cost }{ $advice }
weakness-yours = 你有 { $mine } 點能量、對手有 { $theirs } 點時，{ $often ->
        [always] 你每次都出 { $gesture }。
        [once] 你出了 { $gesture }。
       *[sometimes] { $chances } 次裡你有 { $times } 次出 { $gesture }。
    }
weakness-theirs = 「{ $name }」有 { $mine } 點能量、對手有 { $theirs } 點時，{ $often ->
        [always] 它每次都出 { $gesture }。
        [once] 它出了 { $gesture }。
       *[sometimes] { $chances } 次裡它有 { $times } 次出 { $gesture }。
    }
weakness-killed = 「{ $opponent }」正好這時出 { $answer }，一下就打中了。
weakness-blocked = 「{ $opponent }」用 { $answer } 一擋，能量就白花了。
weakness-fell-behind = 「{ $opponent }」趁機出 { $answer }，占了上風。
weakness-try = 這時改出 { $better } 試試。
weakness-mix-in = 這時不妨換著出，加一些 { $better }。
foul-no-gesture = choose 走完了也沒出招。不管走哪個分支，最後都要 return 一招。
bot-gesture-in-c = C 和 C++ 裡，招式不加引號：return IQ;
bot-gesture-in-python = Python 裡，招式要大寫、加引號：return "IQ"
bot-hint-input = 機器人不用讀輸入，要用的都在四個參數裡。
bot-hint-no-return = 哪條規則都不符合時也得出招，在 choose 最後補一句，例如 return IQ;
bot-hint-name = Python 的原話是：{ $error }。先檢查拼字；招式要加引號，如 "IQ"；用 random 要先 import random。
bot-hint-values = Python 的原話是：{ $error }。別忘了第 1 回合的 their_last 是 "NONE"。逐行走到這裡，看看各個值。
