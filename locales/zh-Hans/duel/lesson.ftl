### The ready lesson on the duel. lesson.json, beside its views, has the games and the answers’ sources.

lesson-duel = 仔细审题
lesson-duel-about = 这八道题，读快了就容易答错。题目没说清的地方，我们拿样例来判断。
given-steps = 还要再走 { $left } 步。
lesson-duel-1-question = Z 在第 6 格，面朝右。走完一步，他在哪一格？
lesson-duel-1-reason = 一步之内，Z 走两格，X 走一格。每一步两个人都要走。
lesson-duel-1-note = 热身（1 分钟）。先说好：揭晓之前，每个人都要举一次手。选 7 的是把“一步”当成了“一格”。
lesson-duel-2-question = Z 在第 18 格，面朝右，要一格一格地走满两格。他会落在哪一格？
lesson-duel-2-reason = 去一格，回一格。题目没有明说，但别的走法都对不上样例。题目没说清楚时，就把每种理解都拿样例试一试。
lesson-duel-2-note = （3 分钟）每个选项请一位同学说说理由。先掉头（16）会输出 X 11 54 和 Z 10 51，和样例不符。游戏的“规则”里可以逐个试。
lesson-duel-3-question = X 从 17 往右走，Z 在 19 掉头往左跳，正好从他头上过去。这一步他们会交手吗？
lesson-duel-3-reason = 两人只是擦肩而过。题目没有这条规则，就算觉得很合理，也不能自己加。
lesson-duel-3-note = 快速带过（1 分钟）。可以问：如果擦肩也要打，程序得多写多少？
lesson-duel-4-question = N 是 1。X 在第 6 格，Z 在第 5 格，都面朝右。他们会交手吗？
lesson-duel-4-reason = 每一步都是先交手、后移动。两人确实一起落到了第 7 格，可交手要等到第 2 步，而一共只走 1 步。
lesson-duel-4-note = 多数同学会选“会”（2 分钟）。追问：循环里哪一句写在前面？
lesson-duel-5-question = 两人站在同一格。交手之后，Z 还剩多少生命力？
lesson-duel-5-reason = X 的攻击力是 45 × 110 / 100 = 49.5。小数直接舍去，不是四舍五入，所以 Z 扣 49。
lesson-duel-5-note = （2 分钟）先留一分钟让同学算。选 50 是四舍五入了，选 54 是用了 Z 自己的攻击力，选 55 是漏了加 10。
lesson-duel-6-question = 这次 X 的生命力是 60，Z 是 70。交手之后，X 还剩多少？
lesson-duel-6-reason = Z 是按交手前的 70 出手的：42 × 80 / 100，取整得 33。要先把两人的攻击力都算出来，再一起扣。
lesson-duel-6-note = （2 分钟）选 40 是让 X 先出手了。这和交换两个变量是一个道理：旧的值要先存好。
lesson-duel-7-question = Z 在第 1 步就倒下了，N 是 3。程序最后该怎么输出 Z？
lesson-duel-7-reason = 他留在倒下的那一格，生命力是多少就输出多少。循环还要继续，只是走的只有 X。
lesson-duel-7-note = （2 分钟）选 B 是让死了的人接着走。追问：“还活着”这个判断该加在哪几处？
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    不输出
lesson-duel-8-question = 两人从同一格出发，X 只有 10 点生命力。最后谁还活着？
lesson-duel-8-reason = Z 的攻击力正好是 10，生命力为 0 也算死。样例里没有这种情况，所以把 <= 写成 < 照样能过样例。
lesson-duel-8-note = （2 分钟）请同学再找找样例没考到的情况：N = 0、两人同时倒下、从第 19 格出发。
