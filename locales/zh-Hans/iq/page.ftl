### Sentences of the page for the IQ game.

## The frame

route-iq = IQ 游戏

## The timeline and the keys

position-turn = 第 { $at } / { $length } 回合
position-turn-open = 第 { $at } 回合
key-gesture = 出手势，顺序与按钮相同

## Predicting

choice-ming = 小明
choice-hong = 小红
choice-undecided = 胜负未分
ask-ming = 小明接下来出什么？
ask-winner = 谁会赢？
ask-fewest = 小红最少还要几个回合才能赢？（赢不了填 0。）
ask-opening = 小红出哪个手势赢得最快？
ask-sound = 面对完美的对手，出哪个手势不吃亏？

## Playing it

ming = 小明
hong = 小红
name-ming = 小明 · 机器人
name-solver = 小明 · 求解器
name-hong = 小红 · 你
energy = 能量 { $energy }
energy-owed = 能量 { $energy }，已透支
iq-picture = 小明有 { $ming } 点能量，小红有 { $hong } 点。
iq-start = 双方都还没有能量。小明已选好第一个手势。
iq-over = 本局已结束，只有影子还在继续。
iq-ming-wins = { $what }小明获胜。
iq-hong-wins = { $what }小红获胜。
iq-ghost = 影子小明出 { $ming }，能量为 { $energy }：{ $result }
iq-program = 你的程序：小明出 { $ming }，能量 { $mingEnergy }；小红出 { $hong }，能量 { $hongEnergy }
hand = 你下一回合的手势（会取代之后的手势）
hand-over = 本局已结束。后退一步可改出别的手势。
log-turn = 回合
log-ming-energy = 小明能量
log-hong-energy = 小红能量
log-because = 依据
log-result = 结果
overspent = { $energy }！透支
because-none = 无适用规则
because-mix = 随机抽取
result-calm = 无人攻击
result-cancel = 相互抵消
result-ming-blocks = 小明挡住
result-hong-blocks = 小红挡住
result-ming-kills = 小明获胜
result-hong-kills = 小红获胜
why-ming = 小明只看得到之前的回合，并采用第一条适用的规则。
why-solver = 求解器只看双方的能量，按对应的最优混合策略随机出手。
why-overspent = { $player }的能量不够出这个手势。其后果是我们假定的，详见“规则”。
ming-committed = 小明已选好第 { $turn } 回合的手势。
peek = 偷看
when-1 = 第 { $at } 回合
when-2 = 第 { $at } 回合
when-3 = 第 { $at } 回合，且小红刚蓄能
when-4 = 我的能量至少为 { $at }
when-5 = 小红的能量至少为 { $at }
when-5-exactly = 小红的能量恰好为 { $at }
when-6 = 其他情况
iq-brief = 出 IQ 获得 1 点能量。消耗：{ $costs }。
play-live = 扮演小红
against-ming = 与小明对战
against-solver = 与求解器对战
differs-solver = 小明不按那六条规则，改用最优策略
example-debt = 小明透支
example-grenade = 手雷破防
example-cancel = 同级攻击
example-readings = 两种解读，两种对局
gestures-and-costs = 手势及其消耗
preset-ours = 我们的解读
preset-schoolyard = 校园版
preset-simple = 简化版
setting-allowed = 允许 { $gesture }
setting-cost = { $gesture } 的消耗
setting-defence-cost = 防御何时消耗能量
setting-defence-cost-always = 总是消耗
setting-defence-cost-on-block = 仅在挡住攻击时
setting-defence-cost-never = 从不消耗（已知错误）
setting-cover = 防御能挡住
setting-cover-and-lower = 同级及更低级的攻击
setting-cover-own-level = 仅同级攻击
setting-overspend = 透支时
setting-overspend-debt = 能量变为负数
setting-overspend-floor = 能量扣到 0 为止
setting-overspend-skip = 小明跳过该规则
setting-play-on = 击杀之后，小明仍回应每个手势
setting-exactly = 规则 5 要求能量恰好等于阈值
setting-peeks = { mistake-peeks }
setting-order = 小明的规则顺序
setting-rule = 启用规则 { $rule }
setting-rule-at = 规则 { $rule } 的阈值
setting-rule-do = 规则 { $rule } 的手势
rule-up = 上移规则 { $rule }
improve-ming = 先打败小明，再改进他
beat-ming = 打败小明
wins =
    打败这个小明最少要 { $turns } 个回合，共有{ $ways ->
        [4294967295] 数十亿种
       *[other] {" "}{ $ways } 种
    }打法。
wins-none = 只要不透支能量，谁也打不败这个小明。
wins-listed = 这里列出前 { $count } 种。
solved = 游戏的最优解
matrix = 第 { $turn } 回合：小红（行）有 { $hong } 点能量，小明（列）有 { $ming } 点。按所示的最优混合策略，小红的期望收益为 { $value }。A 表示 ATTACK，D 表示 DEFEND。
matrix-label = 本回合的收益矩阵
values = 各种能量组合下小红的期望收益，纵向是小红的能量，横向是小明的。胜为 1，负为 −1，永不结束为 0。
values-label = 各能量下的期望收益

## Homework

steps-iq = 每回合一行：小明的手势；其后可再写他的能量、小红的手势和她的能量
