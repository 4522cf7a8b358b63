### Sentences of the page for Nim.

route-nim = 取石子
nim-brief = 谁取走最后一颗石子，谁就赢。
nim-picture = 还剩 { $stones } 颗石子。
log-nim-turn = 回合
log-nim-take = 取几颗
ask-take = 下一手最好取几颗？
setting-most = 每回合最多取几颗
setting-greedy = { mistake-always-takes-most }
