### The zombie grid's levels.

level-zombies-1-name = 一枪两响
level-zombies-1-goal = 领先比利 3 只就过关。
level-zombies-1-hint = 选一个编号，会扫过一行和一列。哪一格一下子就挨了两枪？
level-zombies-1-idea = 行号和列号都是你的，这一格才归你。对角线上的格子，选一次就到手。
level-zombies-1-answer = 先选 3，再选 2：每次都挑对角线上最大的。

level-zombies-2-name = 对角线之外
level-zombies-2-goal = 领先比利 5 只就过关。
level-zombies-2-hint = 一个编号打的是一整行，可不止一格。
level-zombies-2-idea = 只看对角线会上当。同一行的其他格子也有份，所以程序得把整张棋盘都读进来。
level-zombies-2-answer = 先选 3，再选 4：每次都挑加起来最大的一行。

level-zombies-3-name = 最挤的一行
level-zombies-3-goal = 领先比利 8 只就过关。
level-zombies-3-hint = 只挨一枪的僵尸不会倒。想一想，每个编号到底能消灭几只？
level-zombies-3-idea = 只看行也会上当。x 和 y 都是你的，就能拿下两格：A[x][y] 和 A[y][x]。
level-zombies-3-answer = 依次选 4、3、2：每次都挑当场消灭最多的。

level-zombies-4-name = 别只顾眼前
level-zombies-4-goal = 领先比利 7 只就过关。
level-zombies-4-hint = 眼前少打几只，后面也许能打更多。也竖着看一看。
level-zombies-4-idea = 眼前消灭最多的，不一定最好。一个办法在一张棋盘上管用，说明不了什么，程序要多测几组。
level-zombies-4-answer = 依次选 3、1、2。这张棋盘上，挑最大的一列碰巧管用。

level-zombies-5-name = 换你当比利
level-zombies-5-goal = 你来当比利：最多只能让红方多消灭 8 只。
level-zombies-5-hint = 红方下一手最想要几号？
level-zombies-5-idea = 让对手少消灭一只，和自己多消灭一只一样值。所以一个编号的价值，对两个人是一样的。
level-zombies-5-answer = 依次选 2、5、6。先抢 2 号，红方就拿不到 2 号和 4 号之间的 16 只。

level-zombies-6-name = 老办法不灵
level-zombies-6-goal = 领先比利 3 只就过关。
level-zombies-6-hint = 只要被你打中一枪，那只僵尸比利就再也拿不到了。
level-zombies-6-idea = 没有一枪是白打的：第一枪让比利拿不到，第二枪让你拿到手。两枪对分差的作用一样大。
level-zombies-6-answer = 依次选 4、3、1，它们的整行加整列分别是 28、22、16。

level-zombies-7-name = 每枪都算数
level-zombies-7-goal = 领先比利 16 只就过关。
level-zombies-7-hint = 每选一次都打两枪，一横一竖。每个编号一共能打中多少次？
level-zombies-7-idea = 一个编号值多少，从头到尾都不会变。程序开局前算一遍就够了。
level-zombies-7-answer = 依次选 3、5、6、1，它们的整行加整列分别是 40、33、23、11。

level-zombies-8-name = 猜是猜不中的
level-zombies-8-goal = 领先比利 13 只就过关。
level-zombies-8-hint = 拿出纸笔，先给每个编号打个分再动手。横的竖的都别漏。
level-zombies-8-idea = 整行加整列（对角线那格算两次），就是一个编号的总和。每次都选剩下的总和最大的，程序就这么简单。
level-zombies-8-answer = 依次选 3、2、9、4、1，总和分别是 46、43、34、29、12。

## How an attempt ended

outcome-zombies-reached = { $first } 比 { $second }，领先比利 { $target } 只，这已经是最好的成绩了。
outcome-zombies-short = 你消灭了 { $first } 只，比利 { $second } 只。要领先 { $target } 只，还差 { $gap } 只。
outcome-zombies-held = 红方消灭了 { $first } 只，你 { $second } 只。只让他领先 { $target } 只，守住了。
outcome-zombies-not-held = 红方消灭了 { $first } 只，你 { $second } 只。最多只能让他领先 { $target } 只，现在多了 { $gap } 只。

## Boards to play after the levels

kind-tricky = 处处是坑

## Refused attempts

error-not-best-reply = 闯关时对手不会失误，他不会选 { $pick } 号
