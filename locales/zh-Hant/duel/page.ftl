### Sentences of the page for the duel.

## The frame

route-duel = 十九格對決
route-duel-short = { route-duel }

## Predicting

choice-x = 只有 X 活著
choice-z = 只有 Z 活著
choice-both = 都活著
choice-neither = 都倒下
ask-x-cell = 下一步之後，X 在第幾格？
ask-z-cell = 下一步之後，Z 在第幾格？
ask-x-life = 下一步之後，X 的生命力是多少？
ask-z-life = 下一步之後，Z 的生命力是多少？
ask-fight = 下一步兩人會交手嗎？
ask-survivors = 最後誰還活著？

## Playing it

hero-x = X · 小許飛刀
hero-z = Z · 朱留香
hero-life = 生命 { $life }
hero-stats = 內力 { $force } · 武藝 { $skill } · 步幅 { $stride }
hero-stats-short = 內力 { $force } · 武藝 { $skill }
duel-picture = X 在第 { $xCell } 格，生命力 { $xLife }。Z 在第 { $zCell } 格，生命力 { $zLife }。
program-silent = 你的程式沒有印出這一步。
paths = 第 { $first } 到 { $last } 步的軌跡：橫向是位置，往下是時間。點一下即可跳到該步。
paths-still = 目前的軌跡：橫向是位置，往下是時間。
paths-picture = 兩位俠客的軌跡，X 是實線，Z 是虛線
code-repeat = 重複 { $steps } 次：
code-check = 如果同格且都活著：
code-attacks-together = 算出雙方的攻擊力
code-attacks-x-first = X 先出招
code-attacks-z-first = Z 先出招
code-subtract-together = 同時扣除生命力
code-subtract-x-first = Z 以剩餘的生命力還擊
code-subtract-z-first = X 以剩餘的生命力還擊
code-move = 活著的人各自移動，
code-wall-bounce = 碰牆就反彈
code-wall-turn-first = 會出界就先轉身
code-wall-stop = 碰牆就停下
code-last = 最後再檢查一次交手
hold-fight = 畫面停在交手的瞬間
log-step = 步
log-x-cell = X 位置
log-x-life = X 生命
log-z-cell = Z 位置
log-z-life = Z 生命
log-event = 事件
event-fight = 交手
event-falls = 一人倒下
event-both-fall = 雙雙倒下
event-bounce = 反彈
event-meet = 相遇
event-cross = 擦身
duel-form = 或直接設定數值
duel-drag = 也可以把俠客拖曳到新的起點。
case-of = 測資（共 { $cases } 筆）
stat-steps = 步數 N
stat-cell = 位置
stat-force = 內力
stat-skill = 武藝
stat-life = 生命
example-bounce = 碰牆反彈
example-crossing = 擦身不交手
example-both-fall = 同歸於盡
example-zero = 生命剛好是 0
example-long = 999 步
attack-formula = { $hero }：({ $force } × 內力 + { $skill } × 武藝) × (生命力 + 10) / 100
weights-in-tenths = 權重以 0.1 為單位：5 就是 0.5。
setting-wall = 遇到牆時
setting-wall-bounce = 跳到一半彈回來
setting-wall-turn-first = 先轉身再跳
setting-wall-stop = 停在最後一格
setting-last-fight = 最後移動完再交手
setting-blows = 出招
setting-blows-together = 同時命中
setting-blows-x-first = 輪流，X 先
setting-blows-z-first = 輪流，Z 先
setting-cells = 格數
setting-x-stride = X 的步幅
setting-x-force = X 的內力權重
setting-x-skill = X 的武藝權重
setting-z-stride = Z 的步幅
setting-z-force = Z 的內力權重
setting-z-skill = Z 的武藝權重
setting-dying-blow = 倒下仍會還擊
setting-move-first = { mistake-move-before-fight }
setting-round = { mistake-round-attack }
setting-truncate-early = { mistake-truncate-early }
setting-divide-first = { mistake-divide-first }
setting-divide-first-off = { no }
setting-divide-first-life = 生命力 + 10
setting-divide-first-sum = 加權和
setting-corpse-walks = { mistake-corpse-walks }
setting-corpse-fights = { mistake-corpse-fights }
setting-zero-survives = { mistake-zero-survives }
setting-life-floor = { mistake-life-floor }
setting-step-count = 步數
setting-step-count-exact = N
setting-step-count-one-more = N + 1
setting-step-count-one-less = N − 1
map = { $steps } 步之後誰還活著
map-help = 列是 X 的起點，行是 Z 的起點。點一下即可載入那場對決。
map-picture = 各種起點的結果分布圖。也可以在「輸入」分頁用鍵盤設定起點。

## Homework

steps-duel = 每步一行：先寫 X 的位置與生命力，再寫 Z 的
