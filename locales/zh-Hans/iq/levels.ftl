### The IQ game's levels.

level-iq-1-name = 挑战小明
level-iq-1-goal = 你是小红。5 个回合之内，只出一次 ATTACK1 就打赢小明（他能透支能量，你不能）。
level-iq-1-hint = 你一有 2 点能量，他就防着你。他在哪个回合才敢蓄能？
level-iq-1-idea = 小明从上往下看，哪条规则先符合就用哪条，所以他出什么都能提前算出来。写成程序，就是一串 if 和 else if。
level-iq-1-answer = 比如 IQ、DEFEND1、IQ、ATTACK1。第 4 回合你只有 1 点能量，他就放心蓄能了。

level-iq-2-name = 给小明支招
level-iq-2-goal = 帮小明改规则，让你刚才那几招赢不了他（他不能透支能量）。
level-iq-2-hint = 你是第几回合打中他的？改哪条规则能让他那时候防住？他的能量够不够？
level-iq-2-idea = 改一条规则，后面每回合的能量都跟着变。所以程序每回合都要先让小明选，再更新两人的能量。
level-iq-2-answer = 对付 IQ、DEFEND1、IQ、ATTACK1，把规则 5 里的 2 改成 1，他第 4 回合就会防守。

level-iq-3-name = 先下手为强
level-iq-3-goal = 3 个回合之内打赢豆豆（从这关起，DEFEND1 不花能量）。
level-iq-3-hint = 盯住他的能量。他一有能量就出什么？
level-iq-3-idea = 他只看自己有多少能量。程序里用一个变量记住能量，每出一个手势就更新一次。
level-iq-3-answer = IQ、DEFEND1、ATTACK1。先挡住，再趁他蓄能时出手。

level-iq-4-name = 慢你一拍
level-iq-4-goal = 6 个回合之内打赢毛毛。
level-iq-4-hint = 看看记录：把他的每个手势，和你上一回合的手势比一比。
level-iq-4-idea = 他看的是你上一回合的手势，不是这一回合的。程序也一样：把手势存起来留给下一回合用，不能偷看。
level-iq-4-answer = IQ、DEFEND1、IQ、ATTACK2。他没了能量，只出得起 DEFEND1。

level-iq-5-name = 看准时机
level-iq-5-goal = 8 个回合之内，用 ATTACK3 打赢乐乐。
level-iq-5-hint = 换两种打法各玩一局，他的手势变了吗？
level-iq-5-idea = 他只看现在是第几回合，每 4 回合重复一遍。程序也要数回合，小明的前三条规则就用得上。
level-iq-5-answer = IQ、DEFEND1、IQ、IQ、ATTACK3。他只在第 2、6 回合攻击。

level-iq-6-name = 有人盯着你
level-iq-6-goal = 8 个回合之内，用 ATTACK3 打赢壮壮。
level-iq-6-hint = 他每次攻击的时候，你手里有几点能量？
level-iq-6-idea = 他看的是你的能量。小明的规则 5 也是这样，所以程序还得替小红记着能量。
level-iq-6-answer = IQ、IQ、DEFEND1、IQ、ATTACK3。他把能量花在攻击上，就出不起 DEFEND3 了。

level-iq-7-name = 棋高一着
level-iq-7-goal = 8 个回合之内，用 ATTACK3 打赢阿杰。
level-iq-7-hint = 他料到你要出 ATTACK3。可他的能量，够连挡两回合吗？
level-iq-7-idea = 几条规则同时符合时，排在前面的说了算。写小明的规则时，顺序一变，就成了另一个人。
level-iq-7-answer = IQ、DEFEND1、IQ、IQ、DEFEND1、ATTACK3。攒够了先等一回合，让他白出一次 DEFEND3。

level-iq-8-name = 终极对手
level-iq-8-goal = 30 个回合之内，打赢从不失误的机器人。
level-iq-8-hint = 他没能量的时候，你可以放心蓄能。剩下的要靠点运气，多试几局。
level-iq-8-idea = 这一局你运气不错。他没有习惯可抓，每个手势都按算好的概率随机出；打的局数多了，最多和他打个平手。
level-iq-8-answer = 没有必胜的打法。用这一关最初的随机种子，IQ、DEFEND1、ATTACK1 能赢。

## The opponents. Line k of a habit is its rule k.

opponent-hothead = 豆豆
habit-hothead-rules =
    只要有能量：出 ATTACK1
    其他情况：出 IQ
opponent-copycat = 毛毛
habit-copycat-rules =
    你刚出过 IQ，他有能量：出 ATTACK1
    你刚出过 IQ，他没能量：出 DEFEND1
    能量够的话：学你上一回合的手势
    其他情况：出 IQ
opponent-drummer = 乐乐
habit-drummer-rules =
    第 1、3、5、7……回合：出 IQ
    第 2、6、10……回合：出 ATTACK1
    第 4、8、12……回合：出 DEFEND2
opponent-turtle = 壮壮
habit-turtle-rules =
    你至少有 3 点能量，他又出得起：出 DEFEND3
    你有 2 点能量，他又出得起：出 ATTACK1
    你有 1 点能量：出 DEFEND1
    其他情况：出 IQ
opponent-fox = 阿杰
habit-fox-rules =
    你至少有 3 点能量，他又出得起：出 DEFEND3
    你刚防御过，他又出得起：出 ATTACK2
    他有能量，而且不比你少：出 ATTACK1
    其他情况：出 IQ

## How an attempt ended

outcome-iq-hit = 第 { $turn } 回合，他出 { $ming }，被你的 { $hong } 打中了。
outcome-iq-was-hit = 第 { $turn } 回合，你出 { $hong }，被他的 { $ming } 打中了。
outcome-iq-wrong-finisher = { $hong } 打中了！不过这一关要用 { $wanted } 打中才算。
outcome-iq-out-of-turns = { $turn } 个回合用完了，谁也没打中谁。
outcome-iq-still-wins = 第 { $turn } 回合，小明出 { $ming }，还是被你的 { $hong } 打中了。
outcome-iq-on-credit = 你的打法是不灵了，可第 { $turn } 回合小明的能量不够出 { $ming }。
outcome-iq-mended = 你原来的打法不灵了。不过换个打法，{ $turns } 个回合还是能赢他。
outcome-iq-unbeatable = 你原来的打法不灵了。而且只要不欠能量，谁也赢不了这个小明。

## Refused attempts

error-unaffordable = 第 { $turn } 回合你的能量不够出 { $gesture }
error-not-a-win = 这串手势本来就赢不了小明，用不着改规则
outcome-iq-missed = 第 { $turn } 回合，你的 { $hong } 被他的 { $ming } 挡下了。这一关只有一次出手的机会。
