### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-iq = 不许偷看，怎么出手
lesson-iq-about = 先把输入切成一个个手势，再跟着小明的规则走一遍；打败他，然后让他变得更难对付。
lesson-iq-1-question = 程序已经读完了小红的第一个手势。接下来该切出哪一段？
lesson-iq-1-reason = 看下一个字母就知道：是 I 就取 2 个字符，是 A 或 D 就连数字一起取 7 个。取了几个，位置就往后挪几个。
lesson-iq-1-note = 先和一位同学当场玩两局。选 A 是位置每次只加 1，选 B 是每次都取 2 个字符。
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = 小红连着蓄能两次，小明一点能量也没有。第 3 回合他出什么？
lesson-iq-2-reason = 规则 3 符合，而他的规则里没有一条要先看能量够不够。程序只照规则办事，不管合不合常理。
lesson-iq-2-note = 选 IQ 的是自己加了“能量不够就不出”。题目没说能量不够怎么办，这里允许扣成负数。
lesson-iq-3-question = 两人各有 1 点能量。小红这回合要蓄能，蓄完就是 2 点。第 4 回合小明出什么？
lesson-iq-3-reason = 他做决定时，小红还只有 1 点，规则 5 不符合。程序看得到她下一个手势，小明却看不到：要先选手势，再改能量。
lesson-iq-3-note = 这是本课的重点。偷看了的程序会输出 DEFEND2。追问：是哪两句代码写反了？
lesson-iq-4-question = 小明有 3 点能量，小红有 2 点。第 8 回合他出什么？
lesson-iq-4-reason = 规则 4 和规则 5 都符合，他用排在前面的那条。这就是 if 和 else if：两个条件都成立时，谁在前面听谁的。
lesson-iq-4-note = 原题里这两条的顺序是反的，只有从样例才看得出谁先谁后。
lesson-iq-5-question = 现在你是小红，有 3 点能量，也知道他的规则。出什么能马上赢？
lesson-iq-5-reason = 你的能量不少于 2，他一定会出 DEFEND2，而 3 级攻击正好能打穿它。规则是死的，就能提前算出来。
lesson-iq-5-note = 先让同学说出小明会出什么，再选。
lesson-iq-6-question = 重新开一局，你不能欠能量。最少几个回合能打败小明？
lesson-iq-6-reason = 第 2 回合他一定防御；你要是攒着能量，第 3 回合他还防御。到第 4 回合他才蓄能，这是你的第一个机会。
lesson-iq-6-note = 两人一组在纸上推。这样的赢法共有七种。
lesson-iq-7-question = 换一个小明：有 1 点能量就攻击，没有就蓄能。现在最少几个回合能赢他？
lesson-iq-7-reason = 他每攻击一次，你都得把仅有的 1 点能量花掉才能保命，永远攒不下来。规则简单的小明反而更难对付。
lesson-iq-7-note = 他不会输，全靠“防御要花能量”这一条。
lesson-iq-8-question = 假如防御只有 DEFEND1，不花能量，但只挡得住 1 级攻击；而且对手知道你的打法。哪种打法最好？
lesson-iq-8-reason = 你总是防御，他就攒出 ATTACK3；你总是攻击，他白白挡住。只要打法固定，就有办法对付；最好的打法是让人猜不到。
lesson-iq-8-note = 可以和石头剪刀布比一比。游戏的“规则”里能算出每种手势该占多大比例。
lesson-iq-8-choices =
    总是攻击
    总是防御
    随机出
    三种轮流出

## Questions on code, which is in codeQuestions.ts

lesson-iq-code = 切字符串，按顺序判断
lesson-iq-code-about = 一次切下一个手势，把小明的规则写成 if，再找出漏掉的那个 else。
lesson-iq-code-1-question = 看看小明的规则。除了这三个变量，程序还得记住什么，他才能做决定？
lesson-iq-code-1-reason = 规则 3 要看小红上一回合出了什么。把规则逐条过一遍：条件里提到的东西，都得有变量记着。
lesson-iq-code-1-note = 让同学把每条规则用到的量画出来。选 C 就是让小明偷看了。
lesson-iq-code-1-choices =
    这些就够了
    小红上一个手势
    小红下一个手势
    他自己上一个手势
lesson-iq-code-2-question = hong 里是小红的全部手势，现在读到了下标 i。把这几行排好，切出下一个手势。
lesson-iq-code-2-reason = 先定长度，再切，切完才往后挪。要是先挪，切的位置就不对了。
lesson-iq-code-2-note = 同桌讨论。在黑板上写 IQATTACK1IQ，从 0 标好下标，用手指当 i 走一遍。
lesson-iq-code-3-question = 攻击的等级要拿来比大小、扣能量，所以得是个整数。横线上填什么？
lesson-iq-code-3-reason = 下标从 0 开始，第七个字符的下标是 6。取出来的还只是字符，要再转成整数。
lesson-iq-code-3-note = A 得到的是字符，在 C++ 里它的值是 50。B 是从 1 开始数的。D 把字母也当成数字来读。
lesson-iq-code-4-question = 规则 1 到 3 已经写好了。把剩下的几行排好顺序。
lesson-iq-code-4-reason = 函数遇到 return 就结束，所以排在前面的规则说了算。不带条件的那条只能放最后，写在它后面的永远执行不到。
lesson-iq-code-4-note = 再把两个 if 对调，问什么时候会出错：只有小明至少 3 点、小红又至少 2 点的时候。
lesson-iq-code-5-question = 第 2 回合该出 DEFEND1，程序却出了 IQ。错在哪一行？
lesson-iq-code-5-reason = 这个 if 另起了一组判断，第 2 回合它的 else 把 DEFEND1 覆盖了。改成 else if（Python 是 elif），就只会用到一条规则。
lesson-iq-code-5-note = 一行一行地走，盯住变量 his。第 2 回合它有一瞬间是对的。
lesson-iq-code-text = 初始代码已经读入了小红的那一行。写一个循环：切下一个手势，就模拟一个回合。每写好一部分就点“运行并检查”。
lesson-iq-code-note = 先别写规则，让同学自己输入一行，把切出的手势逐个输出看看。没做完的留作业。
lesson-iq-rung-input = 把一整行切成一个个手势。
lesson-iq-rung-output = 第一行是小明的手势，第二行是赢家。
lesson-iq-rung-choice = 六条规则按顺序来，不许偷看。
lesson-iq-rung-energy = 选完手势，再改两人的能量。
lesson-iq-rung-result = 一分出胜负就停。

## The lesson, whose steps are in teaching.ts

lesson-iq-class = 用 if 写一个会出招的小明
lesson-iq-class-about = 先打败小明，再帮他补漏洞，最后把他写出来：切字符串、按规则出手、判胜负。
lesson-iq-class-aims =
    会移动下标，把字符串切成一段一段。
    会把有先后的规则写成 if … else if。
    体会固定的规则总能被人摸透。
lesson-iq-class-hard-points =
    小明先出手，再算这一回合的能量。
    两条规则都符合时，排在前面的说了算。
    一分出胜负就要跳出循环。
lesson-iq-class-output = 把小红那一行切成一个个手势。先让小明每回合都出 IQ：连着输出一行，第二行输出 MING。
lesson-iq-class-output-note = 可以先用自己的输入，把切下的每一段打印出来看看。后面几项暂时是红的。
lesson-iq-class-energy = 按六条规则的顺序（见“题目”）给小明选手势，选完再改两人的能量：IQ 加 1，攻击是几级扣几点，DEFEND3 扣 2，其他防御扣 1。
lesson-iq-class-energy-note = 这一段最长。巡视时留意：漏写 else，或者小明还没出手就改了能量。
lesson-iq-class-result = 对方出的是 IQ，或者级别比攻击低，就算打中。第一次打中就跳出循环，输出赢家 MING 或 HONG。
lesson-iq-class-result-note = 可以提示：把 IQ 看成 0 级。先做完的同学，接着做通过后出现的挑战。
lesson-iq-class-summary =
    1. 切字符串：看一眼，取一段，下标往后移。
    2. 有先后的规则用 if … else if，先符合的先用。
    3. 先做决定，再改状态。
    4. 只按固定规则出手，迟早会被摸透。
lesson-iq-class-summary-note = 先让同学自己说，再亮出来。作业：第 4 到第 8 关。
