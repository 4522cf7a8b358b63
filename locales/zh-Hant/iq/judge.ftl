### What the judge tells a student of the IQ game. The page and the command both use it.

## The checklist

topic-energy = 能量
topic-result = 勝負

## What the program did

iq-found-gesture = 第 { $turn } 回合，你的小明出了 { $given }。
iq-found-echo = 程式輸出了小紅的手勢，其實只要輸出小明的。
iq-found-skips = 程式好像沒讀到小紅的 { $hong }，直接跳過去了。
iq-found-only-one = 不管打了幾個回合，程式都只輸出一個手勢。
iq-found-too-many = 小明出的手勢比輸入裡小紅的還多。
iq-found-lacks-last = 程式漏掉了小明的最後一個手勢。
iq-found-stops = 程式到第 { $turn } 回合就停了。
iq-found-ends = 程式在第 { $turn } 回合就結束了，判 { $winner } 贏。
iq-found-goes-on = 第 { $turn } 回合之後，程式還繼續往下打。
iq-found-winner = 程式的結論是 { $winner }。
iq-found-no-winner = 程式沒有輸出贏家。

## What the rules say

iq-rule-applies = 這時小明有 { $mingHolds } 點能量，小紅有 { $hongHolds } 點。最先符合的是規則 { $rule }，應該出 { $ming }。
iq-rule-last = 分出勝負的那一回合也要輸出。
iq-rule-skipped = 這是她第 { $turn } 回合的手勢，和其他手勢一樣要算。
iq-rule-goes-on = 還沒有人被打中，小紅的手勢也還沒用完。
iq-rule-open = 這一局有能量不夠硬出、或是同級對攻的情況。題目沒說怎麼算，不算你錯。

## Hints

hint-iq-input-1 = 逐行看看字串是怎麼切的：小紅的手勢有沒有切錯、漏掉？
hint-iq-input-2 = IQ 佔 2 個字元，其他手勢都佔 7 個。整行可能有好幾百個字元。
hint-iq-output-1 = 第一行是小明的全部手勢，連在一起寫；第二行是 MING 或 HONG。
hint-iq-output-2 = 先輸出小明的手勢，再判斷這一局有沒有結束。
hint-iq-choice-1 = 對著程式碼把六條規則看一遍：有沒有漏掉？順序對嗎？數字對嗎？
hint-iq-choice-2 = 回合從 1 算起；哪條規則先符合就用哪條；小明選好手勢，才算這一回合的能量。
hint-iq-energy-1 = 一回合一回合逐行執行，把兩人的能量和正確的過程對對看：從哪一回合開始不一樣？
hint-iq-energy-2 = 兩人都從 0 開始。每個回合（包括前幾個）各依自己的手勢加減一次。
hint-iq-gesture = 注意出 { $gesture } 時能量是怎麼算的。
hint-iq-result-1 = 就用這兩個手勢，把判斷勝負的那段程式碼走一遍。
hint-iq-result-2 = 攻擊能打中 IQ、較低級的攻擊和較低級的防禦。第一次打中就定勝負，後面的不算。
