### The problem of the duel, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-duel-teaser = 两位侠客在走廊里来回走，碰上就打。走完 N 步，他们各在哪里，还剩多少生命力？
problem-duel-topics = 模拟 · 循环与分支
problem-duel-source = 改写自一道程序设计入门课的作业，原型是 HDU 1107“武林”。
problem-duel-story = 小许飞刀（X）和朱留香（Z）被困在一条走廊里。走廊有 { $cells } 格，从左到右编号 1 到 { $cells }，两头是墙。两人来回走动，碰上了就要交手。请你写一个程序，算出 N 步之后两人的情况。
problem-duel-rules =
    - 每人有内力、武艺、生命力三个数值。两人起初都面朝右，在两堵墙之间来回走。
    - { problem-duel-step }
    - 交手时，对方的攻击力是多少，自己就扣多少生命力。{ problem-duel-blows }{ problem-duel-fraction }
    - { problem-duel-death }{ problem-duel-body }另一个人接着走。
    | 侠客 | 攻击力
    | X | ({ $x-force } × 内力 + { $x-skill } × 武艺) × (生命力 + 10) / 100
    | Z | ({ $z-force } × 内力 + { $z-skill } × 武艺) × (生命力 + 10) / 100
problem-duel-input =
    第一行是步数 N。接下来两行，每行是一位侠客：字母、位置、内力、武艺、生命力。谁写在前面都有可能。
    一个文件里可以连着放多组数据。
problem-duel-output = 每组数据输出两行，先 X 后 Z：字母，以及 N 步之后的位置和生命力。{ problem-duel-negative }
problem-duel-files = 从 `in.txt` 读入，答案写到以学号命名的文件里，比如 `15010101.txt`。在擂台里，用键盘输入、屏幕输出也可以。
problem-duel-sample = 两人一共交手四次，最后一次 Z 倒下了。
problem-duel-limits = N 小于 1000。内力和武艺在 0 到 100 之间，初始生命力在 1 到 100 之间。
problem-duel-forced = 走到一半碰到墙，就弹回来把剩下的走完。比如 Z 在第 18 格，面朝右，会先到 19，再回到 18，然后面朝左；左边同理，是 2、1、2。我们试过的其他走法都对不上样例。

## What depends on the rules in force. The first is added to the rules of a variant.

problem-duel-variant =
    - { problem-duel-wall }
    - { problem-duel-last-fight }
problem-duel-step =
    { $move-first ->
        [on] 每一步里，{ problem-duel-strides }。走完如果在同一格，就交手一次。
       *[off] 每一步里，如果两人在同一格，就交手一次。然后 { problem-duel-strides }。
    }
problem-duel-strides = X 走 { $x-stride } 格，Z 走 { $z-stride } 格
problem-duel-blows =
    { $blows ->
        [x-first] X 先出手，Z 用剩下的生命力还手，
        [z-first] Z 先出手，X 用剩下的生命力还手，
       *[together] 攻击力都按交手前的生命力算，
    }
problem-duel-fraction =
    { $round ->
        [on] 结果四舍五入。
       *[off] 舍去小数部分。
    }
problem-duel-death =
    { $zero-survives ->
        [on] 生命力小于 0 才算死了，
       *[off] 生命力小于或等于 0 就是死了，
    }
problem-duel-body =
    { $corpse-walks ->
        [on] { problem-duel-walking-body }
       *[off] { problem-duel-lying-body }
    }
problem-duel-walking-body =
    { $corpse-fights ->
        [on] 但照样走，照样交手。
       *[off] 照样走，但不再交手。
    }
problem-duel-lying-body =
    { $corpse-fights ->
        [on] 留在原地，但照样交手。
       *[off] 留在原地，不再交手。
    }
problem-duel-negative =
    { $life-floor ->
        [on] 生命力是负数就输出 0。
       *[off] 生命力是负数也照样输出。
    }
problem-duel-wall =
    { $wall ->
        [turn-first] 这一步会撞墙的话，就先掉头再走。
        [stop] 走到一半碰到墙，就停在尽头，下一步再掉头。
       *[bounce] 走到一半碰到墙，就弹回来把剩下的走完。
    }
problem-duel-last-fight =
    { $last-fight ->
        [on] 最后一步走完如果在同一格，还要再交手一次。
       *[off] 最后一步结束后不再交手。
    }
