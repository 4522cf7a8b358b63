### The ready lesson on the zombie grid. lesson.json, beside its views, has the games; the core works out the answers.

lesson-zombies = 贪心为什么是对的
lesson-zombies-about = 先试几种行不通的贪心，再找出行得通的那种，并用交换两次选择的办法证明它。
lesson-zombies-1-question = 你第一手选 2，冲击波扫过第 2 行和第 2 列。能消灭多少只僵尸？
lesson-zombies-1-reason = 只有行列交叉的那一格被击中两次。其余格子只被击中一次，还要等第二个数。
lesson-zombies-1-note = （1 分钟）不少学生会把整行整列加起来。先记住这个和，第 5 题还会用到。
lesson-zombies-2-question = 你已有 2，比利选了 1。现在你选 3，这一手能消灭多少只僵尸？
lesson-zombies-2-reason = 格子 (3, 3)，加上 3 与你的 2 共有的两格：1 + 2 + 3。行号和列号分属两人的格子，谁也得不到。
lesson-zombies-2-note = （2 分钟）这就是题目的样例对局，终局 7 比 4。追问：净胜 3 是不是最好的结果？
lesson-zombies-3-question = 重新开局。第一手选哪个数，能确保的分差最大？
lesson-zombies-3-reason = 先选 1 能确保分差为 9。但 1 既是对角格最大的，又是眼前消灭最多的，所以还说不清它为什么最优。
lesson-zombies-3-note = （2 分钟）一共只有六种对局，可让全班逐一试过。把学生猜的一般规律写在黑板上。
lesson-zombies-4-question = 在这个棋盘上，选 1 能立刻消灭五只。第一手选哪个数最好？
lesson-zombies-4-reason = 你选 1，比利就选 3，你只能净胜 4。你选 3，他就不得不选 2，而 1 仍然归你。一手的价值，还在于让对方得不到什么。
lesson-zombies-4-note = （2 分钟）划掉“对角格最大”和“眼前消灭最多”。一个小反例就足以推翻一种贪心。
lesson-zombies-5-question = 把一个数对应的行之和加上列之和，称为它的总和。3 的总和是多少？
lesson-zombies-5-reason = 把每格平分给它的行号和列号。两个数都归你，就得到整格；只有一个归你，你的一半就与比利的抵消。所以不管其他数怎么选，一个数的价值都是其总和的一半。
lesson-zombies-5-note = 关键一步（3 分钟）。第 3 行是空的，3 却是最优选择，“行之和最大”也就被推翻了。对角格在总和中要算两次。
lesson-zombies-6-question = 各数的总和如图。如果双方每次都选总和最大的，最终分差是多少？
lesson-zombies-6-reason = 你的减去比利的，再除以 2：(33 − 30 + 28 − 23) / 2 = 4。逐格去数消灭的僵尸，结果也一样。
lesson-zombies-6-note = （2 分钟）让一半学生数格子，另一半用总和算。答 8 是忘了除以 2。
lesson-zombies-7-question = 总和已排好序。先选总和较小的数，有没有可能占到便宜？
lesson-zombies-7-reason = 对方随即会选走较大的那个：两个数互换了主人，其余不变。分差按两者之差变动，吃亏的是改变选法的一方。这就是交换论证。
lesson-zombies-7-note = 讨论（2 分钟）。在游戏中打开，可逐步查看更多交换。“探索”中对比了贪心与穷举搜索的计算量。
lesson-zombies-8-question = 总和分别是 10、10、2。第一手选哪个数，能达到最大分差？
lesson-zombies-8-reason = 哪个都行，连 3 也可以：无论你怎么选，两个 10 都是一人一个。贪心总是最优的，但最优的不一定只有贪心。
lesson-zombies-8-note = （1 分钟）所以评测只看分差，不看你选了哪些数。
