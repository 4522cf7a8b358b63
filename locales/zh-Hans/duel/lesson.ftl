### The ready lesson on the duel. lesson.json, beside its views, has the games; the core works out the answers.

lesson-duel = 仔细审题
lesson-duel-about = 八道粗读题目就容易答错的预测题；再看题面没说清的地方，如何靠样例来确定。
lesson-duel-1-question = 两人都面朝右。X 每步走一格，Z 每步跳两格。第 1 步之后，Z 在哪一格？
lesson-duel-1-reason = Z 从 10 到 12，X 从 7 到 8。每一步两人各移动一次。到这里，只看题面就够了。
lesson-duel-1-note = 热身（1 分钟）。先约定全班怎样作答：举手、伸手指或写在纸上，总之要在揭晓之前。
lesson-duel-2-question = Z 在第 18 格，面朝右，必须走两格，而格子只到 19。他会落在哪一格？
lesson-duel-2-reason = 去一格，回一格：18、19、18。题目并没有这样写，但在我们找到的解读中，只有它能得出样例答案。
lesson-duel-2-note = 预计会有 16、18、19 三种答案（3 分钟）。各请一位学生说说理由。单看题面，三种都说得通；把争论留到第 8 题。
lesson-duel-3-question = X 在第 13 格，Z 在第 16 格，相向而行。接下来这一步，他们会交手吗？
lesson-duel-3-reason = 每一步先交手，再移动。两人在第 7 步结束时才落到同一格，所以交手属于第 8 步。如果 N 是 7，这次交手就不会发生。
lesson-duel-3-note = 多数学生会答“会”（2 分钟）。追问：循环里哪一行在前？N = 7 时程序输出什么？
lesson-duel-4-question = 两人同在第 14 格，都是内力 50、武艺 40、生命力 100。交手之后，Z 的生命力是多少？
lesson-duel-4-reason = X 的攻击力是 45 × 110 / 100 = 49.5。小数部分直接舍去，不是四舍五入，所以 Z 损失 49。
lesson-duel-4-note = 留一分钟计算（2 分钟）。答 50 是做了四舍五入；答 54 是误用了 Z 自己的攻击力。
lesson-duel-5-question = 两人再次相遇，X 的生命力是 60，Z 是 70。这次交手之后，X 的生命力是多少？
lesson-duel-5-reason = Z 按交手前的 70 出手，而不是挨了 X 一击之后剩下的生命力。先算出双方的攻击力，再一起扣。
lesson-duel-5-note = 答 40 是让 X 先出手了（2 分钟）。可类比交换两个变量：旧值必须先存下来。
lesson-duel-6-question = X 在第 17 格，向右走。Z 在第 19 格，正要掉头向左跳。这一步他们会交手吗？
lesson-duel-6-reason = 两人擦肩而过，始终没有站在同一格。题目只说了同格的情形，不要想当然地添加规则。
lesson-duel-6-note = 快速带过（1 分钟）。追问：如果擦肩也交手，要多写哪些代码？题目对此只字未提，这本身就是线索。
lesson-duel-7-question = 两人从同一格出发。X 的生命力是 10；Z 内力 10、武艺 10、生命力 90。最后谁还活着？
lesson-duel-7-reason = Z 的攻击力恰好是 10，而生命力为 0 就是死亡。样例没有涉及这个边界，所以把 ≤ 写成 < 的程序照样能过样例。
lesson-duel-7-note = （2 分钟）请学生再找样例没涉及的边界：N = 0、两人同时倒下、从第 19 格出发。
lesson-duel-8-question = 在一位同学的程序里，Z 只要会跳出界，就先掉头再跳。这个 Z 会落在哪一格？
lesson-duel-8-reason = 与我们的 Z 相差两格，此后差别越来越大：这个程序输出 X 11 54 和 Z 10 51，样例却是 X 11 10 和 Z 4 -5。题面有多种解读时，就逐一用样例检验。
lesson-duel-8-note = （2 分钟）在游戏中打开并播放到底，看一点小差别如何越变越大。在“规则”中可以用样例检验每种解读。
