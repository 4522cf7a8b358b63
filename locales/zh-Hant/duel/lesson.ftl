### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-duel = 仔細讀題
lesson-duel-about = 這八題，讀太快就容易答錯。題目沒講清楚的地方，我們拿範例來判斷。
given-steps = 還要再走 { $left } 步。
lesson-duel-1-question = Z 在第 6 格，面向右。走完一步，他在哪一格？
lesson-duel-1-reason = 一步之內，Z 走兩格，X 走一格。每一步兩個人都要走。
lesson-duel-1-note = 暖身。先講好：揭曉之前，每個人都要舉一次手。選 7 的是把「一步」當成了「一格」。
lesson-duel-2-question = Z 在第 18 格，面向右，要一格一格走滿兩格。他會落在哪一格？
lesson-duel-2-reason = 去一格，回一格。題目沒有明講，但別的走法都對不上範例。題目講不清楚時，就把每種理解都拿範例試試看。
lesson-duel-2-note = 每個選項請一位同學說說理由。先轉身（16）會輸出 X 11 54 和 Z 10 51，和範例不符。遊戲的「規則」裡可以一個一個試。
lesson-duel-3-question = X 從 17 往右走，Z 在 19 轉身往左跳，剛好從他頭上過去。這一步他們會交手嗎？
lesson-duel-3-reason = 兩人只是擦身而過。題目沒有這條規則，就算覺得很合理，也不能自己加。
lesson-duel-3-note = 快速帶過。可以問：如果擦身而過也要打，程式得多寫多少？
lesson-duel-4-question = N 是 1。X 在第 6 格，Z 在第 5 格，都面向右。他們會交手嗎？
lesson-duel-4-reason = 每一步都是先交手、再移動。兩人確實一起落到第 7 格，可是交手要等到第 2 步，而總共只走 1 步。
lesson-duel-4-note = 多數同學會選「會」。追問：迴圈裡哪一句寫在前面？
lesson-duel-5-question = 兩人站在同一格。交手之後，Z 還剩多少生命力？
lesson-duel-5-reason = X 的攻擊力是 45 × 110 / 100 = 49.5。小數直接捨去，不是四捨五入，所以 Z 扣 49。
lesson-duel-5-note = 先留一分鐘讓同學算。選 50 是四捨五入了，選 54 是用了 Z 自己的攻擊力，選 55 是漏了加 10。
lesson-duel-6-question = 這次 X 的生命力是 60，Z 是 70。交手之後，X 還剩多少？
lesson-duel-6-reason = Z 是用交手前的 70 出手的：42 × 80 / 100，捨去小數得 33。要先把兩人的攻擊力都算出來，再一起扣。
lesson-duel-6-note = 選 40 是讓 X 先出手了。這和交換兩個變數是同樣的道理：舊的值要先存好。
lesson-duel-7-question = Z 在第 1 步就倒下了，N 是 3。程式最後該怎麼輸出 Z？
lesson-duel-7-reason = 他留在倒下的那一格，生命力是多少就輸出多少。迴圈還要繼續，只是走的只有 X。
lesson-duel-7-note = 選 B 是讓死掉的人繼續走。追問：「還活著」這個判斷該加在哪幾個地方？
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    不輸出
lesson-duel-8-question = 兩人從同一格出發，X 只有 10 點生命力。最後誰還活著？
lesson-duel-8-reason = Z 的攻擊力剛好是 10，生命力為 0 也算死。範例裡沒有這種情況，所以把 <= 寫成 < 照樣能過範例。
lesson-duel-8-note = 請同學再找找範例沒考到的情況：N = 0、兩人同時倒下、從第 19 格出發。

## Questions on code, which is in codeQuestions.ts

lesson-duel-code = 狀態與迴圈
lesson-duel-code-about = 先想清楚程式要記住什麼，再一步一步更新，最後抓出一個「健忘」的變數。
lesson-duel-code-1-question = Z 從第 18 格出發，撞牆又回到第 18 格，接下來的走法卻不一樣。還少了哪個變數？
lesson-duel-code-1-reason = 方向沒辦法從其他變數推出來，只好另外記：dir 是 1 就朝右，-1 就朝左。這些變數合起來，就是他的「狀態」。
lesson-duel-code-1-note = 問選 A、D 的同學：用生命力、內力、武藝算不算得出來？算得出來的就不必存。
lesson-duel-code-1-choices =
    是不是還活著
    交手過幾次
    面向哪一邊
    攻擊力
lesson-duel-code-2-question = 兩人要走 N 步，不多也不少。空格裡要填什麼？
lesson-duel-code-2-reason = i 從 0 數到 N − 1，剛好 N 次。沒把握就代 N = 1，看迴圈是不是只跑一次。
lesson-duel-code-2-note = 用 N = 3 帶全班數一遍。B 多走一步，C 少走一步，D 數的是格子。
lesson-duel-code-3-question = Z 一格一格走，總共走兩格。前面是牆的時候要怎麼辦？
lesson-duel-code-3-reason = 加個負號，1 變 -1，-1 變 1，一行就顧到兩面牆。轉身之後，這一格還是要走。
lesson-duel-code-3-note = 在黑板上從 18 開始追蹤一遍。A 在右邊的牆是對的，請同學到第 1 格再試試看。
lesson-duel-code-4-question = 把「一步」的程式碼排好順序。注意，兩人的攻擊力都用交手前的生命力來算。
lesson-duel-code-4-reason = 趁 X 還沒扣血，先把他的攻擊力存進 hit；等 Z 出完手，才扣 Z 的血。有沒有打都要走，所以移動放在 if 外面。
lesson-duel-code-4-note = 兩人一組。請一組上台點出順序，其他同學想一筆會讓它出錯的測資。
lesson-duel-code-5-question = X 從 18 出發，三步後應該在 17，程式卻印出 19。問題出在哪一行？
lesson-duel-code-5-reason = 每走一步 dir 都被設回 1，X 就忘了自己轉過身。狀態的初始值只在迴圈前面設一次。
lesson-duel-code-5-note = 一行一行執行，請全班唸出 dir 的值。沒碰到牆 dir 卻變了，就停下來。
lesson-duel-code-text = 讀入和輸出，初始程式碼已經寫好了。一次只加一個功能，按「執行並檢查」，打勾了再做下一項。
lesson-duel-code-note = 課堂上以做到「碰牆」為目標，其餘當作業。有同學卡住，先請他把第一則提示唸一遍。
lesson-duel-rung-input = 讀入 N 和兩位俠客。
lesson-duel-rung-output = 先印 X，再印 Z。
lesson-duel-rung-steps = 迴圈跑 N 次。
lesson-duel-rung-walk = X 走一格，Z 走兩格。
lesson-duel-rung-wall = 轉身，把剩下的走完。
lesson-duel-rung-meeting = 先交手，再移動。
lesson-duel-rung-attack = 兩個都算好，再一起扣。
lesson-duel-rung-death = 倒下的人不走也不打。

## The lesson, whose steps are in teaching.ts

lesson-duel-class = 一條一條寫出模擬
lesson-duel-class-about = 讓兩位俠客相遇、反彈、倒下。每玩懂一條規則，就把它寫進程式。
lesson-duel-class-aims =
    能用變數記下位置、方向和生命力。
    能用迴圈一步一步地模擬。
    養成「加一條、測一條」的習慣。
lesson-duel-class-hard-points =
    反彈發生在一步的中途。
    兩人的攻擊力都照交手前的生命力算。
    邊界：N = 0，生命力剛好是 0。
lesson-duel-class-walk = 在「換你了」那裡跑 n 次迴圈：每一步 X 往右走 1 格，Z 往右走 2 格。先不管牆。
lesson-duel-class-walk-note = 輸入和輸出已經寫好。先說清楚：後面幾項現在是紅的，很正常。
lesson-duel-class-wall = 幫每個人記一個方向，1 或 -1。一格一格地走：下一格是牆，就先轉身再走。
lesson-duel-class-wall-note = 巡堂時留意：方向的初值寫在迴圈裡，每走一步就被重設。
lesson-duel-class-attack = 移動之前先看：同在一格，就把兩人的攻擊力都算好，再一起扣。全用整數，X 的是 (5 × 內力 + 5 × 武藝) × (生命力 + 10) / 1000，Z 的換成 2 和 8。Python 的除號要寫成 //。
lesson-duel-class-attack-note = 卡住的同學，請他先把第一條報告唸一遍。進度慢的班可以在這裡收尾，剩下的當作業。
lesson-duel-class-death = 生命力小於等於 0 的人，不走也不打。加上這一條，就該全綠了。
lesson-duel-class-death-note = 先做完的同學，接著做通過後出現的挑戰。
lesson-duel-class-summary =
    1. 模擬 = 記下狀態 + 用迴圈改它。
    2. 順序照題目來：先交手，再移動。
    3. 「同時」發生的事，先都算好，再一起改。
    4. 加一條，測一條，別忘了邊界。
lesson-duel-class-summary-note = 先讓同學自己說，再秀出來。作業：剩下的五關。
