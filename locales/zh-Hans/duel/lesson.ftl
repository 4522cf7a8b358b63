### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-duel = 仔细审题
lesson-duel-about = 这八道题，读快了就容易答错。题目没说清的地方，我们拿样例来判断。
given-steps = 还要再走 { $left } 步。
lesson-duel-1-question = Z 在第 6 格，面朝右。走完一步，他在哪一格？
lesson-duel-1-reason = 一步之内，Z 走两格，X 走一格。每一步两个人都要走。
lesson-duel-1-note = 热身。先说好：揭晓之前，每个人都要举一次手。选 7 的是把“一步”当成了“一格”。
lesson-duel-2-question = Z 在第 18 格，面朝右，要一格一格地走满两格。他会落在哪一格？
lesson-duel-2-reason = 去一格，回一格。题目没有明说，但别的走法都对不上样例。题目没说清楚时，就把每种理解都拿样例试一试。
lesson-duel-2-note = 每个选项请一位同学说说理由。先掉头（16）会输出 X 11 54 和 Z 10 51，和样例不符。游戏的“规则”里可以逐个试。
lesson-duel-3-question = X 从 17 往右走，Z 在 19 掉头往左跳，正好从他头上过去。这一步他们会交手吗？
lesson-duel-3-reason = 两人只是擦肩而过。题目没有这条规则，就算觉得很合理，也不能自己加。
lesson-duel-3-note = 快速带过。可以问：如果擦肩也要打，程序得多写多少？
lesson-duel-4-question = N 是 1。X 在第 6 格，Z 在第 5 格，都面朝右。他们会交手吗？
lesson-duel-4-reason = 每一步都是先交手、后移动。两人确实一起落到了第 7 格，可交手要等到第 2 步，而一共只走 1 步。
lesson-duel-4-note = 多数同学会选“会”。追问：循环里哪一句写在前面？
lesson-duel-5-question = 两人站在同一格。交手之后，Z 还剩多少生命力？
lesson-duel-5-reason = X 的攻击力是 45 × 110 / 100 = 49.5。小数直接舍去，不是四舍五入，所以 Z 扣 49。
lesson-duel-5-note = 先留一分钟让同学算。选 50 是四舍五入了，选 54 是用了 Z 自己的攻击力，选 55 是漏了加 10。
lesson-duel-6-question = 这次 X 的生命力是 60，Z 是 70。交手之后，X 还剩多少？
lesson-duel-6-reason = Z 是按交手前的 70 出手的：42 × 80 / 100，取整得 33。要先把两人的攻击力都算出来，再一起扣。
lesson-duel-6-note = 选 40 是让 X 先出手了。这和交换两个变量是一个道理：旧的值要先存好。
lesson-duel-7-question = Z 在第 1 步就倒下了，N 是 3。程序最后该怎么输出 Z？
lesson-duel-7-reason = 他留在倒下的那一格，生命力是多少就输出多少。循环还要继续，只是走的只有 X。
lesson-duel-7-note = 选 B 是让死了的人接着走。追问：“还活着”这个判断该加在哪几处？
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    不输出
lesson-duel-8-question = 两人从同一格出发，X 只有 10 点生命力。最后谁还活着？
lesson-duel-8-reason = Z 的攻击力正好是 10，生命力为 0 也算死。样例里没有这种情况，所以把 <= 写成 < 照样能过样例。
lesson-duel-8-note = 请同学再找找样例没考到的情况：N = 0、两人同时倒下、从第 19 格出发。

## Questions on code, which is in codeQuestions.ts

lesson-duel-code = 状态与循环
lesson-duel-code-about = 先想清楚程序要记住什么，再一步一步去更新，最后揪出一个“记不住事”的变量。
lesson-duel-code-1-question = Z 从第 18 格出发，碰墙又回到第 18 格，接下来的走法却不一样。还缺哪个变量？
lesson-duel-code-1-reason = 朝向从别的变量推不出来，只能专门记下：dir 为 1 是向右，-1 是向左。这些变量合起来，就是他的“状态”。
lesson-duel-code-1-note = 对选 A、D 的同学追问：用生命力、内力、武艺能不能算出来？算得出来的就不用存。
lesson-duel-code-1-choices =
    是不是还活着
    交过几次手
    面朝哪一边
    攻击力
lesson-duel-code-2-question = 两人要走 N 步，不多也不少。横线上填什么？
lesson-duel-code-2-reason = i 从 0 数到 N − 1，正好 N 次。拿不准就代入 N = 1，看是不是只循环一次。
lesson-duel-code-2-note = 取 N = 3，全班一起数。B 多走一步，C 少走一步，D 数的是格子。
lesson-duel-code-3-question = Z 一格一格地走，一共走两格。前面是墙的时候该怎么办？
lesson-duel-code-3-reason = 加个负号，1 变 -1，-1 变 1，一行代码管住两面墙。掉过头来，这一格还是要走的。
lesson-duel-code-3-note = 在黑板上从 18 开始推一遍。A 在右墙是对的，让同学到第 1 格再试试。
lesson-duel-code-4-question = 把“一步”的代码排好顺序。注意，两人的攻击力都按交手前的生命力算。
lesson-duel-code-4-reason = 趁 X 还没掉血，先把他的攻击力存进 hit；等 Z 出完手，再扣 Z 的血。不管打没打都要走，所以移动放在 if 外面。
lesson-duel-code-4-note = 同桌讨论。请一组上来点出顺序，其他同学想一组能让它出错的数据。
lesson-duel-code-5-question = X 从 18 出发，三步后应该在 17，程序却输出 19。问题出在哪一行？
lesson-duel-code-5-reason = 每走一步 dir 都被改回 1，X 就忘了自己掉过头。状态只在循环前赋一次初值。
lesson-duel-code-5-note = 一行一行地走，让全班报出 dir 的值。没碰墙 dir 却变了，就停下来。
lesson-duel-code-text = 读入和输出，初始代码已经写好了。每次只加一个功能，点“运行并检查”，打上勾再做下一项。
lesson-duel-code-note = 课上争取做到“碰墙”，剩下的留作业。有同学卡住，先让他把第一条提示念一遍。
lesson-duel-rung-input = 读入 N 和两位侠客。
lesson-duel-rung-output = 先输出 X，再输出 Z。
lesson-duel-rung-steps = 循环 N 次。
lesson-duel-rung-walk = X 走一格，Z 走两格。
lesson-duel-rung-wall = 掉头，把剩下的走完。
lesson-duel-rung-meeting = 先交手，后移动。
lesson-duel-rung-attack = 两个都算好，再一起扣。
lesson-duel-rung-death = 倒下的人不走也不打。

## The lesson, whose steps are in teaching.ts

lesson-duel-class = 一条一条写出模拟
lesson-duel-class-about = 让两位侠客相遇、反弹、倒下。每玩明白一条规则，就把它写进程序。
lesson-duel-class-aims =
    会用变量记下位置、方向和生命力。
    会用循环一步一步地模拟。
    养成“加一条、测一条”的习惯。
lesson-duel-class-hard-points =
    反弹发生在一步的中途。
    两人的攻击力都按交手前的生命力算。
    边界：N = 0，生命力正好为 0。
lesson-duel-class-walk = 在“轮到你了”那里循环 n 次：每一步 X 往右走 1 格，Z 往右走 2 格。先不管墙。
lesson-duel-class-walk-note = 读入和输出已经写好。提前说明：后面几项现在是红的，很正常。
lesson-duel-class-wall = 给每人记一个方向，1 或 -1。一格一格地走：下一格是墙，就先掉头再走。
lesson-duel-class-wall-note = 巡视时留意：方向的初值写在循环里面，每走一步就被重置。
lesson-duel-class-attack = 移动之前先看：同在一格，就把两人的攻击力都算好，再一起扣。全用整数，X 的是 (5 × 内力 + 5 × 武艺) × (生命力 + 10) / 1000，Z 的换成 2 和 8。Python 的除号要写成 //。
lesson-duel-class-attack-note = 卡住的同学，请他先把第一条报告念一遍。进度慢的班可以在这里收尾，剩下的留作业。
lesson-duel-class-death = 生命力小于等于 0 的人，既不走也不打。加上这一条，就该全绿了。
lesson-duel-class-death-note = 先做完的同学，接着做通过后出现的挑战。
lesson-duel-class-summary =
    1. 模拟 = 记下状态 + 循环着改它。
    2. 顺序照题目来：先交手，后移动。
    3. “同时”发生的事，先都算好，再一起改。
    4. 加一条，测一条，别忘了边界。
lesson-duel-class-summary-note = 先让同学自己说，再亮出来。作业：剩下的五关。
