## 積分榜

standings-rank = 名次
standings-bot = 機器人
standings-won = 勝
standings-drawn = 和
standings-lost = 負
standings-points = 積分
standings-fouls = 犯規 { $count } 局

## 揭曉

show-label = 賽果揭曉
show-end = 結束
show-run-on = 快轉
show-run-on-key = 決賽快轉，或停下
show-counts = { $bots } 個機器人 · { $matches } 場 · { $games } 局
show-points-are = 兩兩都交過手。贏一局加一分，輸一局扣一分。
show-table-heading = 積分榜
show-tally = { $won } 勝 { $drawn } 和 { $lost } 負
round-quarter-final = 八強賽
round-semi-final = 準決賽
round-final = 決賽
show-next-match = 下一場：{ $round }
show-game = 第 { $game } 局
show-game-won = 第 { $game } 局：「{ $name }」勝
show-game-drawn = 第 { $game } 局：和局
show-rank = 積分榜第 { $rank } 名
show-versus = 對
show-drawn = 另有 { $count } 局打和
show-final-rules = 一共 { $games } 局，誰贏得多，誰就是冠軍。
show-level-higher = 這一場打和，積分榜名次高的勝出。
show-level-listed = 這一場打和，積分也一樣，就看積分榜上誰排在前。
show-goes-on = 「{ $name }」晉級！
show-takes-final = 「{ $name }」拿下決賽！
show-champion-is = 捧起獎盃的是……
show-also-first = 積分榜上也是第一。
show-first-was = 它以積分榜第 { $rank } 名的身分贏下淘汰賽。積分最高的是「{ $first }」。

## 誰剋誰

beats-heading = 誰剋誰
beats-how = 橫的是一個機器人，直的是它的對手，都照積分榜排。記號越大，差距越大。
beats-top = 前 { $count } 名。順著名號橫著看。
beats-all = 全部 { $count } 個機器人，名次高的在上，橫著看。
beats-won = 這一場它贏了
beats-lost = 這一場它輸了
beats-figures = 數字是贏的局數減去輸的局數。
beats-upsets = 斜線下方的方塊都是爆冷門：排在後面的贏了排在前面的。
beats-row = 機器人
beats-column = 對手
beats-watch = 看這一場
circle-heading = 一物剋一物
circle-beats = { $won } : { $lost } 勝
circle-moral = 就像剪刀石頭布，誰厲害，要看對手是誰。

## 冠軍也會輸

show-challenger = 挑戰者
show-challenge = 挑戰賽
beatable-heading = 冠軍真的打不倒嗎？
beatable-class = 在這次擂台賽裡
beatable-by = { $count ->
        [0] 沒有誰贏過「{ $name }」一場。
       *[other] 有 { $count } 個機器人贏了「{ $name }」。
    }
beatable-studied = 一位挑戰者研究了它的對局，再上台挑戰
beatable-clear = 它要出什麼，挑戰者心裡有數。
beatable-narrow = 挑戰者略佔上風，但差距不大，也可能只是運氣。冠軍的招式換得好，不容易猜。
beatable-held = 即使這樣，挑戰者也沒能贏。冠軍的招式換得好，不容易猜。
beatable-watch = 看挑戰賽
mix-heading = 套路固定，必有破綻
mix-why = 所以最好的打法是混著出：大致照下面的機率抽籤。
mix-energies = 自己 { $mine } 點能量，對手 { $theirs } 點
mix-moral = 就算對手知道這些機率，打久了也佔不到便宜。

## 獎狀

certificate = 獎狀
certificate-bot = 編寫的機器人「{ $name }」在擂台賽中榮獲
certificate-record = { $count } 個機器人中積分第 { $rank } · { $won } 勝 { $drawn } 和 { $lost } 負
certificate-teacher = 指導老師
certificates-none = 沒有學生的機器人進入淘汰賽，所以沒有獎狀。
award-champion = 冠軍
award-final = 亞軍
award-semi-final = 四強
award-quarter-final = 八強
award-table = 積分榜第一名
show-highlight = { $round }精彩一局
certificates-no-list = 還沒有班級名單，獎狀上可能只有學號。到「批改」裡加上名單，就會印姓名。
