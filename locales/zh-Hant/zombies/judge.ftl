### What the judge tells a student of the zombie grid. The page and the command both use it.

## Verdicts

verdict-not-started = 沒有先呼叫 Billy_Starts_The_Game
verdict-repeated-pick = 編號重複選了
verdict-pick-out-of-range = 編號不在 1 到 N 之間
verdict-cell-out-of-range = 問的格子不在棋盤上
verdict-bad-line = 印出了不該印的內容

## The checklist

topic-calls = 四個函式

## What the program did, and what the rules say

judge-board = （子任務 { $subtask }，N = { $n }）
zombies-found-not-started = 還沒呼叫 Billy_Starts_The_Game，程式就呼叫了別的函式。
zombies-rule-not-started = 這個函式必須最先呼叫。
zombies-found-repeated-pick = 程式選了 { $text }，但它已經被選走了。
zombies-rule-repeated-pick = 自己選過的要記下來，比利選的（You_Choose 的回傳值）也要記。
zombies-found-pick-out-of-range = 程式選了 { $text }。
zombies-rule-pick-out-of-range = 就算消滅不了殭屍，也要從 1 到 { $n } 裡選一個沒人選過的編號。
zombies-found-cell-out-of-range = 程式呼叫了 Billy_Tells_You_Aij({ $text })。
zombies-rule-cell-out-of-range = 列號和行號都是從 1 到 { $n }。
zombies-found-bad-line = 程式輸出了「{ $text }」。
zombies-rule-bad-line = 這一題只能呼叫四個函式，不能自己輸入輸出。除錯訊息請寫到 stderr。
zombies-found-early-exit = 還有 { $left } 個編號沒選（共 { $n } 個），程式就結束了。
zombies-rule-early-exit = 一直呼叫 You_Choose 就好，遊戲結束時它會幫你結束程式。
zombies-found-pick = 第 { $step } 手，程式選了 { $number }。
zombies-rule-pick = 選 { $best } 才能贏比利 { $target } 隻，這一手虧了 { $loss }。
zombies-found-slow = N = { $n } 時，程式超時了。
zombies-rule-slow = 小一點的棋盤都對。用 N = { $n } 的棋盤逐行執行，看看哪幾行跑最多次。

## Hints

hint-zombies-calls-1 = 用這張小棋盤手算一遍，把程式的每次呼叫都寫下來。
hint-zombies-choice-1 = 選一個編號，既是自己得分，也是不讓比利得分。它會影響哪些格子？
hint-zombies-choice-2 = 把每一格對半分：一半給列號，一半給行號。這樣一個編號值多少？
hint-zombies-choice-3 = 在這張棋盤上，程式認為每個編號值多少？看看它漏算了哪些格子，特別是列號和行號相同的那一格。
hint-zombies-large-1 = 小棋盤都對。N = 1000、每格 1000 隻時，你的陣列和變數裝得下嗎？
hint-zombies-slow-1 = 數數看迴圈套了幾層。三層都跑到 N，N = 1000 時就是十億次。
hint-zombies-slow-2 = 每選一次，程式都重算了些什麼？算出來的會變嗎？

## Known mistakes

mistake-diagonal = 只看對角線
why-diagonal = 程式只挑對角線上最大的，沒算同一列、同一行的其他格子。
mistake-row = 只看橫列
why-row = 程式只比每一橫列的總和，沒把直行算進去。
mistake-kills = 只顧眼前
why-kills = 程式只挑這一手消滅最多的，沒考慮之後。
