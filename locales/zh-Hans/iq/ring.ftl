## 机器人之间的一局

ring-start = “{ $blue }”对“{ $red }”，开局都没有能量。
ring-calm = “{ $blue }”出 { $blueGesture }，“{ $red }”出 { $redGesture }。
ring-cancel = 双方都出 { $gesture }，互相抵消。
ring-blocks = “{ $name }”用 { $gesture } 挡住了 { $answer }。
ring-kills = “{ $name }”的 { $gesture } 打中了出 { $answer } 的“{ $other }”，赢下这一局！
ring-foul = “{ $name }”犯规：{ $how ->
        [unaffordable] 能量不够，却要出 { $gesture }。
        [not-a-gesture] 返回的不是招式。
        [not-built] 没能上场。
        [time-limit] 想得太久了。
        [memory-limit] 内存用得太多。
        [output-limit] 输出停不下来。
        [exited] 还没出招就退出了。
       *[crash] 程序崩溃了。
    }
ring-not-run = 擂台运行不了“{ $name }”，这不怪它。
ring-wins = 这一局“{ $name }”胜。
ring-drawn = 这一局算平局。
ring-played-out = 打满 { $turns } 回合，谁也没打中，平局。
ring-best-play = 最优策略
ring-picture = “{ $blue }”有 { $blueEnergy } 点能量，“{ $red }”有 { $redEnergy } 点。
ring-last = 上一招 { $gesture }
ring-blue = 蓝方
ring-red = 红方
ring-why = 这是擂台赛里的一局。每一招，双方都是背着对方选的。
differs-ring = 擂台赛里的一局
cry-foul = 犯规！
cry-draw = 平局
