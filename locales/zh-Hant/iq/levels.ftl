### The IQ game's levels.

level-iq-1-name = 挑戰小明
level-iq-1-goal = 你是小紅。5 個回合之內，只出一次 ATTACK1 就打贏小明（他能透支能量，你不能）。
level-iq-1-hint = 你一有 2 點能量，他就防著你。他在哪個回合才敢集氣？
level-iq-1-idea = 小明由上往下看，哪條規則先符合就用哪條，所以他出什麼都能事先算出來。寫成程式，就是一串 if 和 else if。
level-iq-1-answer = 例如 IQ、DEFEND1、IQ、ATTACK1。第 4 回合你只有 1 點能量，他就放心集氣了。

level-iq-2-name = 幫小明出主意
level-iq-2-goal = 幫小明改規則，讓你剛才那幾招贏不了他（他不能透支能量）。
level-iq-2-hint = 你是第幾回合打中他的？改哪條規則能讓他那時候防住？他的能量夠不夠？
level-iq-2-idea = 改一條規則，後面每回合的能量都跟著變。所以程式每回合都要先讓小明選，再更新兩人的能量。
level-iq-2-answer = 對付 IQ、DEFEND1、IQ、ATTACK1，把規則 5 裡的 2 改成 1，他第 4 回合就會防守。

level-iq-3-name = 先下手為強
level-iq-3-goal = 3 個回合之內打贏豆豆（從這關起，DEFEND1 不花能量）。
level-iq-3-hint = 盯住他的能量。他一有能量就出什麼？
level-iq-3-idea = 他只看自己有多少能量。程式裡用一個變數記住能量，每出一個手勢就更新一次。
level-iq-3-answer = IQ、DEFEND1、ATTACK1。先擋住，再趁他集氣時出手。

level-iq-4-name = 慢你一拍
level-iq-4-goal = 6 個回合之內打贏毛毛。
level-iq-4-hint = 看看紀錄：把他的每個手勢，和你上一回合的手勢比一比。
level-iq-4-idea = 他看的是你上一回合的手勢，不是這一回合的。程式也一樣：把手勢存起來留給下一回合用，不能偷看。
level-iq-4-answer = IQ、DEFEND1、IQ、ATTACK2。他沒了能量，只出得起 DEFEND1。

level-iq-5-name = 看準時機
level-iq-5-goal = 8 個回合之內，用 ATTACK3 打贏樂樂。
level-iq-5-hint = 換兩種打法各玩一局，他的手勢變了嗎？
level-iq-5-idea = 他只看現在是第幾回合，每 4 回合重複一遍。程式也要數回合，小明的前三條規則就用得到。
level-iq-5-answer = IQ、DEFEND1、IQ、IQ、ATTACK3。他只在第 2、6 回合攻擊。

level-iq-6-name = 有人盯著你
level-iq-6-goal = 8 個回合之內，用 ATTACK3 打贏壯壯。
level-iq-6-hint = 他每次攻擊的時候，你手上有幾點能量？
level-iq-6-idea = 他看的是你的能量。小明的規則 5 也是這樣，所以程式還得替小紅記著能量。
level-iq-6-answer = IQ、IQ、DEFEND1、IQ、ATTACK3。他把能量花在攻擊上，就出不起 DEFEND3 了。

level-iq-7-name = 棋高一著
level-iq-7-goal = 8 個回合之內，用 ATTACK3 打贏阿傑。
level-iq-7-hint = 他料到你要出 ATTACK3。可是他的能量，夠連擋兩回合嗎？
level-iq-7-idea = 幾條規則同時符合時，排在前面的說了算。寫小明的規則時，順序一變，就成了另一個人。
level-iq-7-answer = IQ、DEFEND1、IQ、IQ、DEFEND1、ATTACK3。存夠了先等一回合，讓他白出一次 DEFEND3。

level-iq-8-name = 終極對手
level-iq-8-goal = 30 個回合之內，打贏從不失誤的機器人。
level-iq-8-hint = 他沒能量的時候，你可以放心集氣。剩下的要靠點運氣，多試幾局。
level-iq-8-idea = 這一局你運氣不錯。他沒有習慣可抓，每個手勢都照算好的機率隨機出；打的局數多了，最多和他打成平手。
level-iq-8-answer = 沒有必勝的打法。用這一關最初的亂數種子，IQ、DEFEND1、ATTACK1 能贏。

## The opponents. Line k of a habit is its rule k.

opponent-hothead = 豆豆
habit-hothead-rules =
    只要有能量：出 ATTACK1
    其他情況：出 IQ
opponent-copycat = 毛毛
habit-copycat-rules =
    你剛出過 IQ，他有能量：出 ATTACK1
    你剛出過 IQ，他沒能量：出 DEFEND1
    能量夠的話：學你上一回合的手勢
    其他情況：出 IQ
opponent-drummer = 樂樂
habit-drummer-rules =
    第 1、3、5、7……回合：出 IQ
    第 2、6、10……回合：出 ATTACK1
    第 4、8、12……回合：出 DEFEND2
opponent-turtle = 壯壯
habit-turtle-rules =
    你至少有 3 點能量，他又出得起：出 DEFEND3
    你有 2 點能量，他又出得起：出 ATTACK1
    你有 1 點能量：出 DEFEND1
    其他情況：出 IQ
opponent-fox = 阿傑
habit-fox-rules =
    你至少有 3 點能量，他又出得起：出 DEFEND3
    你剛防禦過，他又出得起：出 ATTACK2
    他有能量，而且不比你少：出 ATTACK1
    其他情況：出 IQ

## How an attempt ended

outcome-iq-hit = 第 { $turn } 回合，他出 { $ming }，被你的 { $hong } 打中了。
outcome-iq-was-hit = 第 { $turn } 回合，你出 { $hong }，被他的 { $ming } 打中了。
outcome-iq-wrong-finisher = { $hong } 打中了！不過這一關要用 { $wanted } 打中才算。
outcome-iq-out-of-turns = { $turn } 個回合用完了，誰也沒打中誰。
outcome-iq-still-wins = 第 { $turn } 回合，小明出 { $ming }，還是被你的 { $hong } 打中了。
outcome-iq-on-credit = 你的打法是不靈了，可是第 { $turn } 回合小明的能量不夠出 { $ming }。
outcome-iq-mended = 你原來的打法不靈了。不過換個打法，{ $turns } 個回合還是能贏他。
outcome-iq-unbeatable = 你原來的打法不靈了。而且只要不欠能量，誰也贏不了這個小明。

## Refused attempts

error-unaffordable = 第 { $turn } 回合你的能量不夠出 { $gesture }
error-not-a-win = 這串手勢本來就贏不了小明，用不著改規則
outcome-iq-missed = 第 { $turn } 回合，你的 { $hong } 被他的 { $ming } 擋下了。這一關只有一次出手的機會。
