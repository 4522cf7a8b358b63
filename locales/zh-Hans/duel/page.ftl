### Sentences of the page for the duel.

## The frame

route-duel = 十九格对决
route-duel-short = { route-duel }

## Predicting

choice-x = 只有 X 活着
choice-z = 只有 Z 活着
choice-both = 都活着
choice-neither = 同归于尽
ask-x-cell = 下一步之后，X 在第几格？
ask-z-cell = 下一步之后，Z 在第几格？
ask-x-life = 下一步之后，X 的生命力是多少？
ask-z-life = 下一步之后，Z 的生命力是多少？
ask-fight = 下一步两人会交手吗？
ask-survivors = 最后谁还活着？

## Playing it

hero-x = X · 小许飞刀
hero-z = Z · 朱留香
hero-life = 生命 { $life }
hero-stats = 内力 { $force } · 武艺 { $skill } · 每步 { $stride } 格
hero-stats-short = 内力 { $force } · 武艺 { $skill }
duel-picture = X 在第 { $xCell } 格，生命力 { $xLife }。Z 在第 { $zCell } 格，生命力 { $zLife }。
program-silent = 这一步的结果不清楚
run-ended = 已经停了
duel-goes-to = { $hero } 到第 { $cell } 格
duel-and = ，
duel-then = { $fight }打完后，{ $moves }。
duel-after-fight = 第 { $step } 步：在第 { $cell } 格交手之后，{ $moves }。
duel-program-goes = 你的程序里，{ $hero } 却从 { $from } 到了 { $to }。
duel-program-stays = 你的程序里，{ $hero } 却停在 { $from } 没动。
duel-other-goes = 下面的 { $hero } 却从 { $from } 到了 { $to }。
duel-program-life = 你的 { $hero } 生命力剩 { $life }，应该是 { $right }。
duel-other-life = 下面的 { $hero } 生命力剩 { $life }，而不是 { $right }。
duel-task = 走完 { $steps } 步，他们各在哪里？
duel-ended-moves = 第 { $steps } 步走完就该结束了，下面却多走了一步。
duel-ended-fights = 第 { $steps } 步走完就该结束了，下面却又打了一次。
past-fight = 接着看交手后的移动
paths = 第 { $first } 到 { $last } 步的路线
paths-help = 横着是位置，竖着是步数。点一下就跳到那一步。
paths-picture = 两位侠客的路线，实线是 X，虚线是 Z
code-repeat = 重复 { $steps } 次：
code-check = 如果在同一格，而且都活着：
code-attacks-together = 算出双方的攻击力
code-attacks-x-first = X 先出手
code-attacks-z-first = Z 先出手
code-subtract-together = 再一起扣生命力
code-subtract-x-first = Z 挨打之后再还手
code-subtract-z-first = X 挨打之后再还手
code-move = 活着的人各走各的，
code-wall-bounce = 碰到墙就弹回来
code-wall-turn-first = 会撞墙就先掉头
code-wall-stop = 碰到墙就停下
code-last = 最后再判断一次交手
log-step = 步
log-x-cell = X 位置
log-x-facing = X 朝向
log-x-life = X 生命
log-z-cell = Z 位置
log-z-facing = Z 朝向
log-z-life = Z 生命
log-event = 事件
event-fight = 交手
event-falls = 一人倒下
event-both-fall = 同归于尽
event-bounce = 反弹
event-meet = 相遇
event-cross = 擦肩
duel-form = 也可以直接改数字
duel-drag = 也可以拖动侠客来改变起点。
case-of = 第几组（共 { $cases } 组）
stat-steps = 步数 N
stat-cell = 位置
stat-force = 内力
stat-skill = 武艺
stat-life = 生命
example-bounce = 碰墙反弹
example-crossing = 擦肩不交手
example-both-fall = 同归于尽
example-zero = 生命正好是 0
example-long = 999 步
attack-formula = { $hero } 的攻击力：({ $force } × 内力 + { $skill } × 武艺) × (生命力 + 10) / 100
weights-in-tenths = 内力和武艺的权重要乘 10 再填：填 5 表示 0.5。
setting-wall = 遇到墙时
setting-wall-bounce = 跳到一半弹回来
setting-wall-turn-first = 先掉头再跳
setting-wall-stop = 停在最后一格
setting-last-fight = 最后一次移动后再交手
setting-blows = 谁先出手
setting-blows-together = 同时出手
setting-blows-x-first = X 先出手
setting-blows-z-first = Z 先出手
setting-cells = 格数
setting-x-stride = X 每步几格
setting-x-force = X 的内力权重
setting-x-skill = X 的武艺权重
setting-z-stride = Z 每步几格
setting-z-force = Z 的内力权重
setting-z-skill = Z 的武艺权重
setting-dying-blow = 倒下的人仍会还手
setting-move-first = { mistake-move-before-fight }
setting-round = { mistake-round-attack }
setting-truncate-early = { mistake-truncate-early }
setting-divide-first = { mistake-divide-first }
setting-divide-first-off = { no }
setting-divide-first-life = 生命力 + 10
setting-divide-first-sum = 加权和
setting-corpse-walks = { mistake-corpse-walks }
setting-corpse-fights = { mistake-corpse-fights }
setting-zero-survives = { mistake-zero-survives }
setting-life-floor = { mistake-life-floor }
setting-step-count = 步数
setting-step-count-exact = N
setting-step-count-one-more = N + 1
setting-step-count-one-less = N − 1

## Homework

steps-duel = 每步一行：先写 X 的位置和生命力，再写 Z 的

# Levels and the ending

level-start = 起点
level-points = 还剩 { $left } 点可分
level-ends-on = { $hero } 停在
start-moved = 起点换了一格。
duel-ending-x = 小许飞刀赢了！
duel-ending-z = 朱留香赢了！
duel-ending-both = 两人都还站着
duel-ending-neither = 两败俱伤
level-points-spent = 点数分完了：先减一项，才能加另一项。
