## 积分榜

standings-rank = 名次
standings-bot = 机器人
standings-won = 胜
standings-drawn = 平
standings-lost = 负
standings-points = 积分
standings-fouls = 犯规 { $count } 局

## 揭晓

show-label = 赛果揭晓
show-end = 结束
show-run-on = 快进
show-run-on-key = 决赛快进，或停下
show-counts = { $bots } 个机器人 · { $matches } 场 · { $games } 局
show-points-are = 两两都交过手。赢一局加一分，输一局扣一分。
show-table-heading = 积分榜
show-tally = { $won } 胜 { $drawn } 平 { $lost } 负
round-quarter-final = 八强赛
round-semi-final = 半决赛
round-final = 决赛
show-next-match = 下一场：{ $round }
show-game = 第 { $game } 局
show-game-won = 第 { $game } 局：“{ $name }”胜
show-game-drawn = 第 { $game } 局：平局
show-rank = 积分榜第 { $rank } 名
show-versus = 对
show-drawn = 另有 { $count } 局打平
show-final-rules = 一共 { $games } 局，谁赢得多，谁就是冠军。
show-level-higher = 这一场打平，积分榜名次高的胜出。
show-level-listed = 这一场打平，积分也一样，就看积分榜上谁排在前。
show-goes-on = “{ $name }”晋级！
show-takes-final = “{ $name }”拿下决赛！
show-champion-is = 捧起奖杯的是……
show-also-first = 积分榜上也是第一。
show-first-was = 它以积分榜第 { $rank } 名的身份赢下淘汰赛。积分最高的是“{ $first }”。

## 谁克谁

beats-heading = 谁克谁
beats-how = 每一行是一个机器人，每一列是它的一个对手，都按积分榜排。记号越大，差距越大。
beats-top = 前 { $count } 名。顺着名号横着看。
beats-all = 全部 { $count } 个机器人，名次高的在上，横着看。
beats-won = 这一场它赢了
beats-lost = 这一场它输了
beats-figures = 数字是赢的局数减去输的局数。
beats-upsets = 斜线下方的方块都是爆冷：排在后面的赢了排在前面的。
beats-row = 机器人
beats-column = 对手
beats-watch = 看这一场
circle-heading = 一物降一物
circle-beats = { $won } : { $lost } 胜
circle-moral = 就像石头剪刀布，谁厉害，要看对手是谁。

## 冠军也会输

show-challenger = 挑战者
show-challenge = 挑战赛
beatable-heading = 冠军真的不可战胜吗？
beatable-class = 在这次擂台赛里
beatable-by = { $count ->
        [0] 没有谁赢过“{ $name }”一场。
       *[other] 有 { $count } 个机器人赢了“{ $name }”。
    }
beatable-studied = 一位挑战者研究了它的对局，再上台挑战
beatable-clear = 它要出什么，挑战者心里有数。
beatable-narrow = 挑战者略占上风，但差距不大，也可能只是运气。冠军的招式换得好，不容易猜。
beatable-held = 即便这样，挑战者也没能赢。冠军的招式换得好，不容易猜。
beatable-watch = 看挑战赛
mix-heading = 套路固定，必有破绽
mix-why = 所以最好的打法是混着出：大致按下面的概率抽签。
mix-energies = 自己 { $mine } 点能量，对手 { $theirs } 点
mix-moral = 就算对手知道这些概率，打得久了也占不到便宜。

## 奖状

certificate = 奖状
certificate-bot = 编写的机器人“{ $name }”在擂台赛中荣获
certificate-record = { $count } 个机器人中积分第 { $rank } · { $won } 胜 { $drawn } 平 { $lost } 负
certificate-teacher = 指导教师
certificates-none = 没有学生的机器人进入淘汰赛，所以没有奖状。
award-champion = 冠军
award-final = 亚军
award-semi-final = 四强称号
award-quarter-final = 八强称号
award-table = 积分榜第一名
show-highlight = { $round }精彩一局
certificates-no-list = 还没有班级名单，奖状上可能只有学号。到“批改”里添上名单，就会印姓名。
