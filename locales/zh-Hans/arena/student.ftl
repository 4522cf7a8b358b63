### Writing a bot, on the arena's Code page.

bot-fight = 打擂
code-fighting = 正在打擂…
bot-name = 机器人名号
bot-name-example = 比如：稳如泰山
bot-unnamed = 你的机器人
bot-tab-ladder = 闯关
bot-tab-spar = 亲自过招
bot-tab-rules = 规则
bot-unavailable-missing = 这里打不了擂：编译器应该在页面旁边的 lab 文件夹里，但找不到 { $detail }。这个文件夹在 leitai.zip 里，请向老师要一份，放到页面旁边。现在仍然可以写程序、交作业。
bot-unavailable-browser = 这个浏览器运行不了编译器（{ $detail }）。请在电脑上用新版 Chrome 或 Edge。现在仍然可以写程序、交作业。
bot-stale = 程序改过了，下面还是修改前的表现。
bot-not-built = 机器人还上不了场。
bot-codes = 招式都是整数：0 是 NONE，1 是 IQ，2～4 是 ATTACK1～3，5～7 是 DEFEND1～3。
bot-unfollowed = 这一局没法逐行看：choose 没有运行，或者这次出的招和比赛时不一样。

## The ladder

bot-intro = 点“打擂”，你的机器人会和下面每位对手各打 { $games } 局，赢的比输的多就算过关。照模板不改也能上场，看看输在哪里，再改一条规则。程序不会上传。
bot-climbed = { $climbed ->
        [0] 还没过第一关，先打赢{ $next }吧。
       *[other] 共 { $rungs } 关，已连过 { $climbed } 关。下一个对手：{ $next }。
    }
bot-at-top = 登顶了！能打赢的对手，你都打赢了。
bot-tally = { $won } 胜，{ $drawn } 平，{ $lost } 负
bot-tally-short = { $won }胜 { $drawn }平 { $lost }负
bot-best-play = 长远来看，谁也赢不了最优策略，能打个不相上下就很好了。
bot-swept = 对{ $opponent }，你一局不落，全赢了。
bot-draws = 有 { $drawn } 局打满 { $turns } 回合也没分出胜负，平局可过不了关。看看{ $opponent }总在重复什么。高一级的攻击能打穿低一级的防御，找个安全的回合出 IQ 攒能量吧。
bot-no-habit = 这几局不是输在某一个习惯上。挑一局{ $opponent }赢的，看看被打中之前的那几回合。
bot-watch = 看第 { $number } 局第 { $turn } 回合
bot-games = 这一场的各局
bot-game = 第 { $number } 局
bot-game-won = 第 { $number } 局：胜
bot-game-drawn = 第 { $number } 局：平
bot-game-lost = 第 { $number } 局：负
bot-game-fouled = 第 { $number } 局：犯规判负

## Playing it by hand

spar-intro = 亲自上台试试吧。它怎么想，你最清楚：你赢得了它吗？你能赢，同学的机器人就也能赢。
spar-start = 开始过招
spar-you = 真人
spar-score = 你 { $you } : { $bot } 机器人{ $drawn ->
        [0] { "" }
       *[other] ，平 { $drawn } 局
    }
spar-choose = 请出招，按 1 到 7 也行。机器人看不到你出什么。
spar-won = 这一局你赢了。
spar-lost = 这一局机器人赢了。
spar-drawn = 这一局打平。
spar-next = 下一局
spar-over = 这一场打完了。
spar-again = 重开一场
spar-again-edited = 和改过的机器人打
bot-how-to-mix = 想换着出就抽签：C 里用 rand() % 2，Python 里用 random.random() < 0.5。
bot-way = 卡住了？看一种打赢{ $opponent }的打法
bot-way-how = 标 ★ 的回合要加规则。把它写在最前面，四个参数都写进条件里，就只在那种局面生效。
bot-odd-line = 第 { $line } 行也可疑：{ $cause }
bot-hand-in-untried = 这一版还没打过擂。上不了场的机器人每局都算输，先试一下再交吧。
bot-hand-in-not-built = 这个机器人还上不了场，交上去每局都会判负。
bot-hand-in-fouls = 这个机器人闯关时犯过规，犯一次规就输一局。
bot-hand-in-see = 看看原因
