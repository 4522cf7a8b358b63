## 機器人之間的一局

ring-start = 「{ $blue }」對「{ $red }」，開局都沒有能量。
ring-calm = 「{ $blue }」出 { $blueGesture }，「{ $red }」出 { $redGesture }。
ring-cancel = 雙方都出 { $gesture }，互相抵銷。
ring-blocks = 「{ $name }」用 { $gesture } 擋住了 { $answer }。
ring-kills = 「{ $name }」的 { $gesture } 打中了出 { $answer } 的「{ $other }」，贏下這一局！
ring-foul = 「{ $name }」犯規：{ $how ->
        [unaffordable] 能量不夠，卻要出 { $gesture }。
        [not-a-gesture] 傳回的不是招式。
        [not-built] 沒能上場。
        [time-limit] 想得太久了。
        [memory-limit] 記憶體用得太多。
        [output-limit] 輸出停不下來。
        [exited] 還沒出招就結束了。
       *[crash] 程式當掉了。
    }
ring-not-run = 擂台執行不了「{ $name }」，這不怪它。
ring-wins = 這一局「{ $name }」勝。
ring-drawn = 這一局算和局。
ring-played-out = 打滿 { $turns } 回合，誰也沒打中，和局。
ring-best-play = 最佳策略
ring-picture = 「{ $blue }」有 { $blueEnergy } 點能量，「{ $red }」有 { $redEnergy } 點。
ring-last = 上一招 { $gesture }
ring-blue = 藍方
ring-red = 紅方
ring-why = 這是擂台賽裡的一局。每一招，雙方都是背著對方選的。
differs-ring = 擂台賽裡的一局
cry-foul = 犯規！
cry-draw = 和局
