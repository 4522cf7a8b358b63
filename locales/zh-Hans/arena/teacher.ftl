### 作为作业的擂台赛。

part-write-bot = 写机器人
part-tournament = 比赛
part-tournament-short = 比赛
home-arena = 写一个自己的机器人，看看全班谁的最厉害。
home-tournament = 办一场比赛

## 赛前

tournament-drop = 把全班的机器人拖到这里：文件、文件夹、平台导出的 zip 都行，有名单就一起拖进来。
tournament-for-students = 你是学生？从这里开始：
tournament-no-bots = 还没有机器人。请把每位同学的 C、C++ 或 Python 源文件拖进来。
tournament-one-bot = 只有一个机器人，没有对手。再拖一个进来，或者在下面请一位擂台自带的选手。
tournament-doubts = 有 { $count } 份作业里找不到能运行的机器人，或者认不出是谁交的。
tournament-doubts-see = 到“批改”里看
tournament-size = { $bots } 个机器人，共 { $count } 场
lineup = 参赛机器人和名号（{ $count } 个）
lineup-about = 全班都会看到这些名号。哪个不合适，直接在框里改。
lineup-students = 改为显示学生姓名
lineup-house = 也可以邀请内置选手参赛：他们占名次，但不记成绩。
bot-numbered = 机器人 { $number }
bot-rename = 机器人 { $number } 的名号

## 比赛

tournament-play = 开始比赛
tournament-resume = 打完剩下的比赛
tournament-show = 开始揭晓
tournament-skip = 直接看积分榜
tournament-preparing = 机器人正在热身……
tournament-progress = 已打 { $done } 场，共 { $count } 场
tournament-broke = “{ $first }”对“{ $second }”这一场，擂台自己出了问题，不怪它们，也没有记成绩。请再试一次；还是不行，就到“批改”里去掉其中一个。（{ $detail }）

## 赛后

tournament-draw = 换一批随机数重赛
tournament-drawn = 机器人的随机数换过了。再打一遍，就有新的积分榜。
tournament-certificates = 奖状
tournament-match = { $first } 对 { $second }
tournament-fouls = 犯规
tournament-score = 分数按积分榜名次，从第一名 100 分排到最后一名 60 分，再乘以没有犯规的局所占的比例。淘汰赛不计分。
tournament-unplayed = 在“比赛”里打完所有场次，机器人才有成绩。
tournament-forgotten = 成绩还在，只是这个浏览器里没有比赛记录。到“比赛”里再打一遍，积分榜会和原来一样。
placing-rank = { $name }：{ $all } 个机器人里排第 { $rank }，积分 { $points }。
placing-games = 胜 { $won } 局，平 { $drawn } 局，负 { $lost } 局。
placing-fouls = 一共有 { $count } 局犯规。
placing-defeat = 输在哪里
tournament-changed = 这批机器人还没比完，现在记的还是上次的成绩。比完以后，大家的名次和分数都可能变，印好的反馈单和奖状也就不准了。不想重排，可以直接给补交的同学打分，或者点“撤销”回到上次的积分榜。
tournament-nobody = 这些机器人一招都没出成，所以没有揭晓环节。原因见下面的犯规记录。
