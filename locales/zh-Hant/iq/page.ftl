### Sentences of the page for the IQ game.

## The frame

route-iq = IQ 遊戲

## The timeline and the keys

position-turn = 第 { $at } / { $length } 回合
position-turn-open = 第 { $at } 回合
key-gesture = 出手勢，順序與按鈕相同

## Predicting

choice-ming = 小明
choice-hong = 小紅
choice-undecided = 勝負未定
ask-ming = 小明接下來會出什麼？
ask-winner = 誰會贏？
ask-fewest = 小紅最少還要幾回合才能贏？（贏不了請答 0。）
ask-opening = 小紅出哪個手勢能最快獲勝？
ask-sound = 面對完美的對手，出哪個手勢不吃虧？

## Playing it

ming = 小明
hong = 小紅
name-ming = 小明 · 機器人
name-solver = 小明 · 求解器
name-hong = 小紅 · 你
energy = 能量 { $energy }
energy-owed = 能量 { $energy }，透支
iq-picture = 小明有 { $ming } 點能量，小紅有 { $hong } 點。
iq-start = 雙方都還沒有能量。小明已經選好第一個手勢了。
iq-over = 這一局已結束，只剩影子還在繼續。
iq-ming-wins = { $what }小明獲勝。
iq-hong-wins = { $what }小紅獲勝。
iq-ghost = 影子小明出 { $ming }，能量 { $energy }：{ $result }
iq-program = 你的程式：小明出 { $ming }，能量 { $mingEnergy }；小紅出 { $hong }，能量 { $hongEnergy }
hand = 你下一回合的手勢，會取代之後原有的內容
hand-over = 遊戲結束。退回上一步，就能改出別的手勢。
log-turn = 回合
log-ming-energy = 他的能量
log-hong-energy = 她的能量
log-because = 依據
log-result = 結果
overspent = { $energy }！透支
because-none = 無適用規則
because-mix = 隨機抽出
result-calm = 無人攻擊
result-cancel = 互相抵銷
result-ming-blocks = 小明擋下
result-hong-blocks = 小紅擋下
result-ming-kills = 小明獲勝
result-hong-kills = 小紅獲勝
why-ming = 小明只看得到先前的回合，並採用第一條適用的規則。
why-solver = 求解器只看雙方的能量，再依最佳混合策略隨機出手。
why-overspent = { $player }的能量不夠出這個手勢。後果如何是我們假設的，請見「規則」。
ming-committed = 小明已選定第 { $turn } 回合的手勢。
peek = 偷看
when-1 = 現在是第 { $at } 回合
when-2 = 現在是第 { $at } 回合
when-3 = 第 { $at } 回合，且小紅剛集氣
when-4 = 我至少有 { $at } 點
when-5 = 小紅至少有 { $at } 點
when-5-exactly = 小紅剛好有 { $at } 點
when-6 = 其他情況
iq-brief = IQ 可得 1 點能量。消耗：{ $costs }。
play-live = 親自扮演小紅
against-ming = 挑戰小明
against-solver = 挑戰求解器
differs-solver = 小明不照那六條規則，改用最佳策略
example-debt = 小明透支
example-grenade = 手榴彈破防
example-cancel = 同級攻擊
example-readings = 兩種解讀，兩種戰局
gestures-and-costs = 手勢與消耗
preset-ours = 我們的解讀
preset-schoolyard = 校園版
preset-simple = 簡易版
setting-allowed = 可出 { $gesture }
setting-cost = { $gesture } 的消耗
setting-defence-cost = 防禦消耗能量
setting-defence-cost-always = 每次都扣
setting-defence-cost-on-block = 擋到攻擊才扣
setting-defence-cost-never = 都不扣（已知錯誤）
setting-cover = 防禦擋得住
setting-cover-and-lower = 同級與較低級
setting-cover-own-level = 僅限同級
setting-overspend = 能量不夠時
setting-overspend-debt = 能量變成負數
setting-overspend-floor = 能量扣到 0 為止
setting-overspend-skip = 小明跳過該規則
setting-play-on = 擊殺之後，小明仍回應每個手勢
setting-exactly = 規則 5 要求能量剛好相等
setting-peeks = { mistake-peeks }
setting-order = 小明的規則順序
setting-rule = 啟用規則 { $rule }
setting-rule-at = 規則 { $rule } 的門檻
setting-rule-do = 規則 { $rule } 的手勢
rule-up = 把規則 { $rule } 往前移
improve-ming = 打敗小明，再改良他
beat-ming = 打敗小明
wins =
    最快 { $turns } 回合就能打敗這個小明，共有{ $ways ->
        [4294967295] 數十億種
       *[other] {" "}{ $ways } 種
    }方法。
wins-none = 只要不透支能量，誰都打不敗這個小明。
wins-listed = 這裡列出前 { $count } 種。
solved = 賽局的解
matrix = 第 { $turn } 回合：小紅（列）有 { $hong } 點，小明（行）有 { $ming } 點。依所示的最佳混合策略，局面對她的價值是 { $value }。A 是 ATTACK，D 是 DEFEND。
matrix-label = 本回合的報酬
values = 各種能量組合對小紅的價值：往下是她的能量，往右是他的。贏是 1，輸是 −1，永遠打不完是 0。
values-label = 各能量下的價值

## Homework

steps-iq = 每回合一行：小明的手勢；後面可再加上他的能量、小紅的手勢與能量
