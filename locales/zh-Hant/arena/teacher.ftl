### 當作作業的擂台賽。

part-write-bot = 寫機器人
part-tournament = 比賽
part-tournament-short = 比賽
home-arena = 寫一個自己的機器人，看看全班誰的最厲害。
home-tournament = 辦一場比賽

## 賽前

tournament-drop = 把全班的機器人拖到這裡：檔案、資料夾、平台匯出的 zip 檔都可以，有名單就一起拖進來。
tournament-for-students = 你是學生嗎？從這裡開始：
tournament-no-bots = 還沒有機器人。請把每位同學的 C、C++ 或 Python 原始檔拖進來。
tournament-one-bot = 只有一個機器人，沒有對手。再拖一個進來，或是在下面請一位擂台內建的選手。
tournament-doubts = 有 { $count } 份作業裡找不到能執行的機器人，或是認不出是誰交的。
tournament-doubts-see = 到「批改」裡看
tournament-size = { $bots } 個機器人，共 { $count } 場
lineup = 參賽機器人和名號（{ $count } 個）
lineup-about = 全班都會看到這些名號。哪個不妥，直接在格子裡改。
lineup-students = 改成顯示學生姓名
lineup-house = 也可以邀請內建選手參賽：他們佔名次，但不算成績。
bot-numbered = 機器人 { $number }
bot-rename = 機器人 { $number } 的名號

## 比賽

tournament-play = 開始比賽
tournament-resume = 打完剩下的比賽
tournament-show = 開始揭曉
tournament-skip = 直接看積分榜
tournament-preparing = 機器人正在暖身……
tournament-progress = 已打 { $done } 場，共 { $count } 場
tournament-broke = 「{ $first }」對「{ $second }」這一場，擂台自己出了問題，不是它們的錯，也沒有算成績。請再試一次；還是不行，就到「批改」裡拿掉其中一個。（{ $detail }）

## 賽後

tournament-draw = 換一批亂數重賽
tournament-drawn = 機器人的亂數換過了。再打一次，就有新的積分榜。
tournament-certificates = 獎狀
tournament-match = { $first } 對 { $second }
tournament-fouls = 犯規
tournament-score = 分數依積分榜名次，從第一名 100 分排到最後一名 60 分，再乘上沒有犯規的局所佔的比例。淘汰賽不計分。
tournament-unplayed = 在「比賽」裡打完所有場次，機器人才有成績。
tournament-forgotten = 成績還在，只是這個瀏覽器裡沒有比賽紀錄。到「比賽」裡再打一次，積分榜會和原來一樣。
placing-rank = { $name }：{ $all } 個機器人裡排第 { $rank }，積分 { $points }。
placing-games = 勝 { $won } 局，和 { $drawn } 局，敗 { $lost } 局。
placing-fouls = 一共有 { $count } 局犯規。
placing-defeat = 輸在哪裡
tournament-changed = 這批機器人還沒比完，現在記的還是上次的成績。比完之後，大家的名次和分數都可能改變，印好的回饋單和獎狀也就不準了。不想重排，可以直接幫補交的同學打分數，或者按「復原」回到上次的積分榜。
tournament-nobody = 這些機器人一招都沒出成，所以沒有揭曉的環節。原因請看下面的犯規紀錄。
