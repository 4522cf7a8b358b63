### The ready lesson on the IQ game. lesson.json, beside its views, has the games and the answers’ sources.

lesson-iq = 不许偷看，怎么出手
lesson-iq-about = 先把输入切成一个个手势，再跟着小明的规则走一遍；打败他，然后让他变得更难对付。
lesson-iq-1-question = 程序已经读完了小红的第一个手势。接下来该切出哪一段？
lesson-iq-1-reason = 看下一个字母就知道：是 I 就取 2 个字符，是 A 或 D 就连数字一起取 7 个。取了几个，位置就往后挪几个。
lesson-iq-1-note = 先和一位同学当场玩两局（3 分钟）。选 A 是位置每次只加 1，选 B 是每次都取 2 个字符。
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = 小红连着蓄能两次，小明一点能量也没有。第 3 回合他出什么？
lesson-iq-2-reason = 规则 3 符合，而他的规则里没有一条要先看能量够不够。程序只照规则办事，不管合不合常理。
lesson-iq-2-note = （1 分钟）选 IQ 的是自己加了“能量不够就不出”。题目没说能量不够怎么办，这里允许扣成负数。
lesson-iq-3-question = 两人各有 1 点能量。小红这回合要蓄能，蓄完就是 2 点。第 4 回合小明出什么？
lesson-iq-3-reason = 他做决定时，小红还只有 1 点，规则 5 不符合。程序看得到她下一个手势，小明却看不到：要先选手势，再改能量。
lesson-iq-3-note = 这是本课的重点（3 分钟）。偷看了的程序会输出 DEFEND2。追问：是哪两句代码写反了？
lesson-iq-4-question = 小明有 3 点能量，小红有 2 点。第 8 回合他出什么？
lesson-iq-4-reason = 规则 4 和规则 5 都符合，他用排在前面的那条。这就是 if 和 else if：两个条件都成立时，谁在前面听谁的。
lesson-iq-4-note = （2 分钟）原题里这两条的顺序是反的，只有从样例才看得出谁先谁后。
lesson-iq-5-question = 现在你是小红，有 3 点能量，也知道他的规则。出什么能马上赢？
lesson-iq-5-reason = 你的能量不少于 2，他一定会出 DEFEND2，而 3 级攻击正好能打穿它。规则是死的，就能提前算出来。
lesson-iq-5-note = （1 分钟）先让同学说出小明会出什么，再选。
lesson-iq-6-question = 重新开一局，你不能欠能量。最少几个回合能打败小明？
lesson-iq-6-reason = 第 2 回合他一定防御；你要是攒着能量，第 3 回合他还防御。到第 4 回合他才蓄能，这是你的第一个机会。
lesson-iq-6-note = 两人一组在纸上推（3 分钟）。这样的赢法共有七种，游戏的“探索”里都列出来了。
lesson-iq-7-question = 换一个小明：有 1 点能量就攻击，没有就蓄能。现在最少几个回合能赢他？
lesson-iq-7-reason = 他每攻击一次，你都得把仅有的 1 点能量花掉才能保命，永远攒不下来。规则简单的小明反而更难对付。
lesson-iq-7-note = （2 分钟）他不会输，全靠“防御要花能量”这一条。
lesson-iq-8-question = 假如防御只有 DEFEND1，不花能量，但只挡得住 1 级攻击；而且对手知道你的打法。哪种打法最好？
lesson-iq-8-reason = 你总是防御，他就攒出 ATTACK3；你总是攻击，他白白挡住。只要打法固定，就有办法对付；最好的打法是让人猜不到。
lesson-iq-8-note = （2 分钟）可以和石头剪刀布比一比。游戏的“探索”里能算出每种手势该占多大比例。
lesson-iq-8-choices =
    总是攻击
    总是防御
    随机出
    三种轮流出
