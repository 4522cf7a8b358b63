### Sentences of the page for the IQ game.

## The frame

route-iq = IQ 游戏

## The timeline and the keys

position-turn = 第 { $at } / { $length } 回合
position-turn-open = 第 { $at } 回合
key-gesture = 对战时出手势，顺序和按钮一样

## Predicting

choice-ming = 小明
choice-hong = 小红
choice-undecided = 胜负未分
choice-never = 赢不了（0）
ask-ming = 下一回合，小明出什么？
ask-winner = 谁会赢？
ask-fewest = 小红最少还要几个回合才能赢？（赢不了就答 0。）
ask-opening = 小红想赢得最快，该出什么？
ask-sound = 如果对手从不失误，小红出什么才不吃亏？

## Playing it

ming = 小明
hong = 小红
energy = 能量 { $energy }
iq-picture = 小明有 { $mingEnergy } 点能量，小红有 { $hongEnergy } 点。
iq-picture-turn = 小明出 { $ming }，还有 { $mingEnergy } 点能量；小红出 { $hong }，还有 { $hongEnergy } 点。
iq-start = 开局，两人都没有能量。
iq-over = 这一局已经结束，另一局还在继续。
iq-ming-wins = { $what }小明赢了！
iq-hong-wins = { $what }小红赢了！
log-turn = 回合
log-ming-energy = 能量
log-hong-energy = 能量
log-because = 小明为什么这样出
log-result = 结果
overspent = { $energy }（不够扣）
because-none = 哪条规则都不符合
because-mix = 按最优策略随机出
because-chosen = 自己选的
result-calm = 没人攻击
result-cancel = 互相抵消
result-ming-blocks = 小明挡住
result-hong-blocks = 小红挡住
result-ming-kills = 小明赢
result-hong-kills = 小红赢
why-ming = 小明只知道前面几回合的情况。他从上往下看，哪条规则先符合就用哪条。
why-solver = 机器人用的是最优策略：只看两人的能量，算好每个手势该占多大概率，再随机出一个。
why-human = 小明先选，小红别看；再换小红选，然后一起亮出来。用键盘上的 1 到 7 来选，最不容易被看到。
brief-ming = 小明用最先符合的那条规则：
ming-decided = 第 { $turn } 回合出什么，对手已经想好了。
peek = 偷看
when-1 = 现在是第 { $at } 回合
when-2 = 现在是第 { $at } 回合
when-3 = 第 { $at } 回合，小红刚出过 IQ
when-4 = 我至少有 { $at } 点能量
when-5 = 小红至少有 { $at } 点能量
when-5-exactly = 小红正好有 { $at } 点能量
when-6 = 其他情况
against-ming = 挑战小明
differs-solver = 对手换成了用最优策略的机器人
differs-human = 小明的手势由另一位玩家来出
example-debt = 小明的能量扣成负数
example-grenade = ATTACK3 打穿防御
example-cancel = 同级攻击互相抵消
example-readings = 两种理解，两种结果
gestures-and-costs = 每个手势花多少能量
preset-ours = 我们的理解
preset-schoolyard = 校园版
preset-simple = 简化版
setting-allowed = 可以出 { $gesture }
without-gesture = 没有 { $gesture }
without-rule = 去掉规则 { $rule }
setting-cost = { $gesture } 花的能量
setting-defence-cost = 防御什么时候花能量
setting-defence-cost-always = 每次都花
setting-defence-cost-on-block = 挡住攻击才花
setting-defence-cost-never = 从来不花（常见错误）
setting-cover = 防御能挡住
setting-cover-and-lower = 同级和更低级的攻击
setting-cover-own-level = 仅限同级攻击
setting-overspend = 能量不够时
setting-overspend-debt = 扣成负数
setting-overspend-floor = 扣到 0 为止
setting-overspend-skip = 小明跳过这条规则
setting-play-on = 有人被打中后，小明继续出到输入结束
setting-exactly = 把规则 5 的 ≥ 理解成 ==
setting-peeks = { mistake-peeks }
setting-order = 小明看规则的顺序
setting-rule = 使用规则 { $rule }
setting-rule-at = 规则 { $rule } 里的数字
setting-rule-do = 规则 { $rule } 出的手势
rule-up = 把规则 { $rule } 往前挪
improve-ming = 改改规则，让他更强
wins =
    最快 { $turns } 个回合就能赢这个小明，一共有{ $ways ->
        [4294967295] 数十亿种
       *[other] {" "}{ $ways } 种
    }打法。
wins-none = 只要不欠能量，谁也赢不了这个小明。
solved = 最优策略是怎么算的
matrix = 第 { $turn } 回合：小红（行）有 { $hong } 点能量，小明（列）有 { $ming } 点。百分数是每个手势该出的概率；照这样出，小红平均得 { $value } 分。A 是 ATTACK，D 是 DEFEND。
matrix-none = 第 { $turn } 回合两人都只能出 IQ，没得选。
matrix-label = 每种出法下小红的得分
values = 两人都用最优策略时，小红平均得几分。左边是她的能量，上面是小明的。赢了记 1 分，输了记 −1 分，一直打不完记 0 分。
values-label = 不同能量下小红的得分

## Homework

steps-iq = 每回合一行，先写小明的手势；后面还可以依次写他的能量、小红的手势和能量

## Watching and playing

modes = 看比赛，还是自己玩
watch-sample = 看样例
two-players = 双人对战
take-over = 从这里我来出
prompt-watch = 两人同时出手，谁先被打中谁输。
prompt-you = 你是小红。轮到你了，出什么？
prompt-again = 从这里换个手势试试？
prompt-over = 这局结束了。后退一步再试试。
prompt-ming = 小明先选，小红别看！
prompt-hand-over = 小明选好了，先保密。
prompt-hong = 小红，你出什么？
hand-over = 换小红来选
kind-costs = 能量 { $costs }
kind-iq = 蓄能
kind-attack-and-lower = 攻击：能打中 IQ，以及更低级的攻防
kind-attack-own-level = 攻击：打中 IQ、更低级的攻击、不同级的防御
kind-defend-and-lower = 防御：挡住同级或更低级的攻击
kind-defend-own-level = 防御：只挡得住同级的攻击

## In the picture

turn-next = 接下来是第 { $turn } 回合
rule-used = 规则 { $rule }：{ $when }
run-over = 这一局已经结束了
run-silent = 这一回合没有输出
tape-input = 输入
tape-output = 输出
tape-start = 小红的手势连成了一串，从下标 i 处开始切
tape-cut = 开头是 { $letter }，就切下 { $count } 个字符：i += { $count }
tape-spoken = 刚从输入切下：{ $pieces }。从下标 { $index } 起还没切：{ $rest }
debt = { $who }题目没说能量不够怎么办，这里{ $result }。
debt-ming = 小明只管照规则出，不看能量够不够。
debt-input = { $player }的手势是事先给定的，能量不够也照出。
debt-negative = 允许扣成负数
debt-floor = 扣到 0 为止
debt-you = { $note }你可不能欠能量，不然就用不着蓄能了。

# Levels, other opponents and the ending

level-mend = 先改小明的规则，再拿你赢他的那几招试一试。
level-his-rules = { $name }是这样出手的
opponent-best = 机器人
log-opponent = 对手
differs-habit = 对手换成了{ $name }
why-habit = 他从上往下看，哪条规则先符合就用哪条。
prompt-won = 打得漂亮！再来一局？
bout-calm = 第 { $turn } 回合：{ $name }出 { $his }，小红出 { $hers }。
bout-cancel = 第 { $turn } 回合：两人都出 { $his }，互相抵消。
bout-ming-blocks = 第 { $turn } 回合：{ $name }用 { $his } 挡住了小红的 { $hers }。
bout-hong-blocks = 第 { $turn } 回合：小红用 { $hers } 挡住了{ $name }的 { $his }。
bout-ming-kills = 第 { $turn } 回合：小红出 { $hers }，被{ $name }的 { $his } 打中。
bout-hong-kills = 第 { $turn } 回合：{ $name }出 { $his }，被小红的 { $hers } 打中。
iq-ending-winner = { $name }赢了！
iq-ending-undecided = 没分出胜负
cost-free = 免费
