### Sentences of the page for the IQ game.

## The frame

route-iq = IQ 遊戲

## The timeline and the keys

position-turn = 第 { $at } / { $length } 回合
position-turn-open = 第 { $at } 回合
key-gesture = 對戰時出手勢，順序和按鈕一樣

## Predicting

choice-ming = 小明
choice-hong = 小紅
choice-undecided = 勝負未定
choice-never = 贏不了（0）
ask-ming = 下一回合，小明會出什麼？
ask-winner = 誰會贏？
ask-fewest = 小紅最少還要幾回合才能贏？（贏不了就答 0。）
ask-opening = 小紅想最快獲勝，該出什麼？
ask-sound = 如果對手從不失誤，小紅出什麼才不吃虧？

## Playing it

ming = 小明
hong = 小紅
energy = 能量 { $energy }
iq-picture = 小明有 { $mingEnergy } 點能量，小紅有 { $hongEnergy } 點。
iq-picture-turn = 小明出 { $ming }，還有 { $mingEnergy } 點能量；小紅出 { $hong }，還有 { $hongEnergy } 點。
iq-start = 一開始，兩人都沒有能量。
iq-over = 這一局已經結束，另一局還在繼續。
iq-ming-wins = { $what }小明贏了！
iq-hong-wins = { $what }小紅贏了！
log-turn = 回合
log-ming-energy = 能量
log-hong-energy = 能量
log-because = 小明為什麼這樣出
log-result = 結果
overspent = { $energy }（不夠扣）
because-none = 每條規則都不符合
because-mix = 照最佳策略隨機出
because-chosen = 自己選的
result-calm = 沒人攻擊
result-cancel = 互相抵銷
result-ming-blocks = 小明擋住
result-hong-blocks = 小紅擋住
result-ming-kills = 小明贏
result-hong-kills = 小紅贏
why-ming = 小明只知道前面幾回合的情況。他由上往下看，哪條規則先符合就用哪條。
why-solver = 機器人用的是最佳策略：只看兩人的能量，算好每個手勢該占多少機率，再隨機出一個。
why-human = 小明先選，小紅別看；再換小紅選，然後一起亮出來。用鍵盤上的 1 到 7 來選，最不容易被看到。
brief-ming = 小明用最先符合的那條規則：
ming-decided = 第 { $turn } 回合要出什麼，對手已經想好了。
peek = 偷看
when-1 = 現在是第 { $at } 回合
when-2 = 現在是第 { $at } 回合
when-3 = 第 { $at } 回合，小紅剛出過 IQ
when-4 = 我至少有 { $at } 點能量
when-5 = 小紅至少有 { $at } 點能量
when-5-exactly = 小紅剛好有 { $at } 點能量
when-6 = 其他情況
against-ming = 挑戰小明
differs-solver = 對手換成了用最佳策略的機器人
differs-human = 小明的手勢由另一位玩家來出
example-debt = 小明的能量扣成負數
example-grenade = ATTACK3 打穿防禦
example-cancel = 同級攻擊互相抵銷
example-readings = 兩種理解，兩種結果
gestures-and-costs = 每個手勢花多少能量
preset-ours = 我們的理解
preset-schoolyard = 校園版
preset-simple = 簡易版
setting-allowed = 可以出 { $gesture }
without-gesture = 沒有 { $gesture }
without-rule = 拿掉規則 { $rule }
setting-cost = { $gesture } 花的能量
setting-defence-cost = 防禦什麼時候花能量
setting-defence-cost-always = 每次都花
setting-defence-cost-on-block = 擋住攻擊才花
setting-defence-cost-never = 從來不花（常見錯誤）
setting-cover = 防禦擋得住
setting-cover-and-lower = 同級和更低級的攻擊
setting-cover-own-level = 僅限同級攻擊
setting-overspend = 能量不夠時
setting-overspend-debt = 扣成負數
setting-overspend-floor = 扣到 0 為止
setting-overspend-skip = 小明跳過這條規則
setting-play-on = 有人被打中後，小明繼續出到輸入結束
setting-exactly = 把規則 5 的 ≥ 當成 ==
setting-peeks = { mistake-peeks }
setting-order = 小明看規則的順序
setting-rule = 使用規則 { $rule }
setting-rule-at = 規則 { $rule } 裡的數字
setting-rule-do = 規則 { $rule } 出的手勢
rule-up = 把規則 { $rule } 往前移
improve-ming = 改改規則，讓他更強
wins =
    最快 { $turns } 回合就能打敗這個小明，共有{ $ways ->
        [4294967295] 數十億種
       *[other] {" "}{ $ways } 種
    }打法。
wins-none = 只要不欠能量，誰都贏不了這個小明。
solved = 最佳策略是怎麼算的
matrix = 第 { $turn } 回合：小紅（列）有 { $hong } 點能量，小明（行）有 { $ming } 點。百分比是每個手勢該出的機率；照這樣出，小紅平均得 { $value } 分。A 是 ATTACK，D 是 DEFEND。
matrix-none = 第 { $turn } 回合兩人都只能出 IQ，沒得選。
matrix-label = 每種出法下小紅的得分
values = 兩人都用最佳策略時，小紅平均得幾分。左邊是她的能量，上面是小明的。贏了算 1 分，輸了算 −1 分，一直打不完算 0 分。
values-label = 不同能量下小紅的得分

## Homework

steps-iq = 每回合一行，先寫小明的手勢；後面還可以依序寫他的能量、小紅的手勢和能量

## Watching and playing

modes = 看比賽，還是自己玩
watch-sample = 看範例
two-players = 雙人對戰
take-over = 從這裡換我出
prompt-watch = 兩人同時出手，誰先被打中誰就輸。
prompt-you = 你是小紅。換你了，出什麼？
prompt-again = 從這裡換個手勢試試？
prompt-over = 這局結束了。回上一步再試試。
prompt-ming = 小明先選，小紅別看！
prompt-hand-over = 小明選好了，先保密。
prompt-hong = 小紅，你要出什麼？
hand-over = 換小紅來選
kind-costs = 能量 { $costs }
kind-iq = 集氣
kind-attack-and-lower = 攻擊：能打中 IQ，以及更低級的攻防
kind-attack-own-level = 攻擊：打中 IQ、更低級的攻擊、不同級的防禦
kind-defend-and-lower = 防禦：擋住同級或更低級的攻擊
kind-defend-own-level = 防禦：只擋得住同級的攻擊

## In the picture

turn-next = 接下來是第 { $turn } 回合
rule-used = 規則 { $rule }：{ $when }
run-over = 這一局已經結束了
run-silent = 這一回合沒有輸出
tape-input = 輸入
tape-output = 輸出
tape-start = 小紅的手勢連成一串，從索引 i 的位置開始切
tape-cut = 開頭是 { $letter }，就切下 { $count } 個字元：i += { $count }
tape-spoken = 剛從輸入切下：{ $pieces }。從索引 { $index } 起還沒切：{ $rest }
debt = { $who }題目沒說能量不夠怎麼辦，這裡{ $result }。
debt-ming = 小明只管照規則出，不看能量夠不夠。
debt-input = { $player }的手勢是事先給定的，能量不夠也照出。
debt-negative = 允許扣成負數
debt-floor = 扣到 0 為止
debt-you = { $note }你可不能欠能量，不然就不必集氣了。

# Levels, other opponents and the ending

level-mend = 先改小明的規則，再拿你贏他的那幾招試試看。
level-his-rules = { $name }是這樣出手的
opponent-best = 機器人
log-opponent = 對手
differs-habit = 對手換成了{ $name }
why-habit = 他從上往下看，哪條規則先符合就用哪條。
prompt-won = 打得漂亮！再來一局？
bout-calm = 第 { $turn } 回合：{ $name }出 { $his }，小紅出 { $hers }。
bout-cancel = 第 { $turn } 回合：兩人都出 { $his }，互相抵消。
bout-ming-blocks = 第 { $turn } 回合：{ $name }用 { $his } 擋住了小紅的 { $hers }。
bout-hong-blocks = 第 { $turn } 回合：小紅用 { $hers } 擋住了{ $name }的 { $his }。
bout-ming-kills = 第 { $turn } 回合：小紅出 { $hers }，被{ $name }的 { $his } 打中。
bout-hong-kills = 第 { $turn } 回合：{ $name }出 { $his }，被小紅的 { $hers } 打中。
iq-ending-winner = { $name }贏了！
iq-ending-undecided = 沒分出勝負
cost-free = 免費
