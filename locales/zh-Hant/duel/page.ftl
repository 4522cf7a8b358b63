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
hero-stats = 內力 { $force } · 武藝 { $skill } · 每步 { $stride } 格
hero-stats-short = 內力 { $force } · 武藝 { $skill }
duel-picture = X 在第 { $xCell } 格，生命力 { $xLife }。Z 在第 { $zCell } 格，生命力 { $zLife }。
program-silent = 這一步的結果不清楚
run-ended = 已經停了
duel-goes-to = { $hero } 到第 { $cell } 格
duel-and = ，
duel-then = { $fight }打完後，{ $moves }。
duel-after-fight = 第 { $step } 步：在第 { $cell } 格交手之後，{ $moves }。
duel-program-goes = 你的程式裡，{ $hero } 卻從 { $from } 到了 { $to }。
duel-program-stays = 你的程式裡，{ $hero } 卻停在 { $from } 沒動。
duel-other-goes = 下面的 { $hero } 卻從 { $from } 到了 { $to }。
duel-program-life = 你的 { $hero } 生命力剩 { $life }，應該是 { $right }。
duel-other-life = 下面的 { $hero } 生命力剩 { $life }，而不是 { $right }。
duel-task = 走完 { $steps } 步，他們各在哪裡？
duel-ended-moves = 第 { $steps } 步走完就該結束了，下面卻多走了一步。
duel-ended-fights = 第 { $steps } 步走完就該結束了，下面卻又打了一次。
past-fight = 接著看交手後的移動
paths = 第 { $first } 到 { $last } 步的路線
paths-help = 橫的是位置，直的是步數。點一下就跳到那一步。
paths-picture = 兩位俠客的路線，X 是實線，Z 是虛線
code-repeat = 重複 { $steps } 次：
code-check = 如果在同一格，而且都活著：
code-attacks-together = 算出雙方的攻擊力
code-attacks-x-first = X 先出手
code-attacks-z-first = Z 先出手
code-subtract-together = 再一起扣生命力
code-subtract-x-first = Z 挨打之後再還手
code-subtract-z-first = X 挨打之後再還手
code-move = 活著的人各走各的，
code-wall-bounce = 碰到牆就彈回來
code-wall-turn-first = 會撞牆就先轉身
code-wall-stop = 碰到牆就停下
code-last = 最後再檢查一次交手
log-step = 步
log-x-cell = X 位置
log-x-facing = X 方向
log-x-life = X 生命
log-z-cell = Z 位置
log-z-facing = Z 方向
log-z-life = Z 生命
log-event = 事件
event-fight = 交手
event-falls = 一人倒下
event-both-fall = 雙雙倒下
event-bounce = 反彈
event-meet = 相遇
event-cross = 擦身
duel-form = 也可以直接改數字
duel-drag = 也可以把俠客拖曳到新的起點。
case-of = 測資（共 { $cases } 筆）
stat-steps = 步數 N
stat-cell = 位置
stat-force = 內力
stat-skill = 武藝
stat-life = 生命
example-bounce = 碰牆反彈
example-crossing = 擦身不交手
example-both-fall = 雙雙倒下
example-zero = 生命剛好是 0
example-long = 999 步
attack-formula = { $hero } 的攻擊力：({ $force } × 內力 + { $skill } × 武藝) × (生命力 + 10) / 100
weights-in-tenths = 內力和武藝的權重要乘以 10 再填：填 5 表示 0.5。
setting-wall = 遇到牆時
setting-wall-bounce = 跳到一半彈回來
setting-wall-turn-first = 先轉身再跳
setting-wall-stop = 停在最後一格
setting-last-fight = 最後移動完再交手
setting-blows = 誰先出手
setting-blows-together = 同時出手
setting-blows-x-first = X 先出手
setting-blows-z-first = Z 先出手
setting-cells = 格數
setting-x-stride = X 每步幾格
setting-x-force = X 的內力權重
setting-x-skill = X 的武藝權重
setting-z-stride = Z 每步幾格
setting-z-force = Z 的內力權重
setting-z-skill = Z 的武藝權重
setting-dying-blow = 倒下仍會還手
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

## Homework

steps-duel = 每步一行：先寫 X 的位置與生命力，再寫 Z 的

# Levels and the ending

level-start = 起點
level-points = 還剩 { $left } 點可分
level-ends-on = { $hero } 停在
start-moved = 起點換了一格。
duel-ending-x = 小許飛刀贏了！
duel-ending-z = 朱留香贏了！
duel-ending-both = 兩人都還站著
duel-ending-neither = 兩敗俱傷
level-points-spent = 點數分完了：先減一項，才能加另一項。
