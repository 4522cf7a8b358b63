### Sentences of the page for Nim.

route-nim = 拿石頭
nim-brief = 誰拿走最後一顆石頭，誰就贏。
nim-picture = 還剩 { $stones } 顆石頭。
log-nim-turn = 回合
log-nim-take = 拿幾顆
ask-take = 下一手最好拿幾顆？
setting-most = 每回合最多拿幾顆
setting-greedy = { mistake-always-takes-most }
