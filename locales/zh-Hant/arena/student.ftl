### Writing a bot, on the arena's Code page.

bot-fight = 打擂台
code-fighting = 對戰中…
bot-name = 機器人名號
bot-name-example = 例如：穩如泰山
bot-unnamed = 你的機器人
bot-tab-ladder = 闖關
bot-tab-spar = 親自過招
bot-tab-rules = 規則
bot-unavailable-missing = 這裡無法對戰：編譯器應該在網頁旁邊的 lab 資料夾裡，但找不到 { $detail }。這個資料夾在 leitai.zip 裡，請向老師索取，放到網頁旁邊。現在還是可以寫程式、交作業。
bot-unavailable-browser = 這個瀏覽器無法執行編譯器（{ $detail }）。請在電腦上用新版 Chrome 或 Edge。現在還是可以寫程式、交作業。
bot-stale = 程式改過了，下面仍是修改前的表現。
bot-not-built = 機器人還不能上場。
bot-codes = 招式都是整數：0 是 NONE，1 是 IQ，2～4 是 ATTACK1～3，5～7 是 DEFEND1～3。
bot-unfollowed = 這一局無法逐行看：choose 沒有執行，或是這次出的招和比賽時不一樣。

## The ladder

bot-intro = 按「打擂台」，你的機器人會和下面每位對手各打 { $games } 局，贏的比輸的多就算過關。照範本不改也能上場，看看輸在哪裡，再改一條規則。程式不會上傳。
bot-climbed = { $climbed ->
        [0] 還沒過第一關，先打贏{ $next }吧。
       *[other] 共 { $rungs } 關，已連過 { $climbed } 關。下一位對手：{ $next }。
    }
bot-at-top = 登頂了！打得贏的對手，你全都打贏了。
bot-tally = { $won } 勝，{ $drawn } 和，{ $lost } 敗
bot-tally-short = { $won }勝 { $drawn }和 { $lost }敗
bot-best-play = 長期來看，誰也贏不了最佳策略，能打得不相上下就很棒了。
bot-swept = 對上{ $opponent }，你每一局都贏了。
bot-draws = 有 { $drawn } 局打滿 { $turns } 回合也沒分出勝負，平手可過不了關。看看{ $opponent }總在重複什麼。高一級的攻擊能打穿低一級的防禦，找個安全的回合出 IQ 存能量吧。
bot-no-habit = 這幾局不是輸在某一個習慣上。挑一局{ $opponent }贏的，看看被打中之前的那幾回合。
bot-watch = 看第 { $number } 局第 { $turn } 回合
bot-games = 這一場的各局
bot-game = 第 { $number } 局
bot-game-won = 第 { $number } 局：勝
bot-game-drawn = 第 { $number } 局：和
bot-game-lost = 第 { $number } 局：敗
bot-game-fouled = 第 { $number } 局：犯規判輸

## Playing it by hand

spar-intro = 親自上台試試吧。它怎麼想，你最清楚：你贏得了它嗎？你贏得了，同學的機器人也就贏得了。
spar-start = 開始過招
spar-you = 真人
spar-score = 你 { $you } : { $bot } 機器人{ $drawn ->
        [0] { "" }
       *[other] ，{ $drawn } 局平手
    }
spar-choose = 請出招，按 1 到 7 也可以。機器人看不到你出什麼。
spar-won = 這一局你贏了。
spar-lost = 這一局機器人贏了。
spar-drawn = 這一局平手。
spar-next = 下一局
spar-over = 這一場打完了。
spar-again = 重來一場
spar-again-edited = 和改過的機器人打
bot-how-to-mix = 想換著出就抽籤：C 裡用 rand() % 2，Python 裡用 random.random() < 0.5。
bot-way = 卡住了？看一種打贏{ $opponent }的打法
bot-way-how = 標 ★ 的回合要加規則。把它寫在最前面，四個參數都寫進條件裡，就只在那種局面生效。
bot-odd-line = 第 { $line } 行也可疑：{ $cause }
bot-hand-in-untried = 這一版還沒打過擂。上不了場的機器人每局都算輸，先試一下再交吧。
bot-hand-in-not-built = 這個機器人還上不了場，交上去每局都會判負。
bot-hand-in-fouls = 這個機器人闖關時犯過規，犯一次規就輸一局。
bot-hand-in-see = 看看原因
