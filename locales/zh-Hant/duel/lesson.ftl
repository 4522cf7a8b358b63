### The ready lesson on the duel. lesson.json, beside its views, has the games and the answers’ sources.

lesson-duel = 仔細讀題
lesson-duel-about = 這八題，讀太快就容易答錯。題目沒講清楚的地方，我們拿範例來判斷。
given-steps = 還要再走 { $left } 步。
lesson-duel-1-question = Z 在第 6 格，面向右。走完一步，他在哪一格？
lesson-duel-1-reason = 一步之內，Z 走兩格，X 走一格。每一步兩個人都要走。
lesson-duel-1-note = 暖身（1 分鐘）。先講好：揭曉之前，每個人都要舉一次手。選 7 的是把「一步」當成了「一格」。
lesson-duel-2-question = Z 在第 18 格，面向右，要一格一格走滿兩格。他會落在哪一格？
lesson-duel-2-reason = 去一格，回一格。題目沒有明講，但別的走法都對不上範例。題目講不清楚時，就把每種理解都拿範例試試看。
lesson-duel-2-note = （3 分鐘）每個選項請一位同學說說理由。先轉身（16）會輸出 X 11 54 和 Z 10 51，和範例不符。遊戲的「規則」裡可以一個一個試。
lesson-duel-3-question = X 從 17 往右走，Z 在 19 轉身往左跳，剛好從他頭上過去。這一步他們會交手嗎？
lesson-duel-3-reason = 兩人只是擦身而過。題目沒有這條規則，就算覺得很合理，也不能自己加。
lesson-duel-3-note = 快速帶過（1 分鐘）。可以問：如果擦身而過也要打，程式得多寫多少？
lesson-duel-4-question = N 是 1。X 在第 6 格，Z 在第 5 格，都面向右。他們會交手嗎？
lesson-duel-4-reason = 每一步都是先交手、再移動。兩人確實一起落到第 7 格，可是交手要等到第 2 步，而總共只走 1 步。
lesson-duel-4-note = 多數同學會選「會」（2 分鐘）。追問：迴圈裡哪一句寫在前面？
lesson-duel-5-question = 兩人站在同一格。交手之後，Z 還剩多少生命力？
lesson-duel-5-reason = X 的攻擊力是 45 × 110 / 100 = 49.5。小數直接捨去，不是四捨五入，所以 Z 扣 49。
lesson-duel-5-note = （2 分鐘）先留一分鐘讓同學算。選 50 是四捨五入了，選 54 是用了 Z 自己的攻擊力，選 55 是漏了加 10。
lesson-duel-6-question = 這次 X 的生命力是 60，Z 是 70。交手之後，X 還剩多少？
lesson-duel-6-reason = Z 是用交手前的 70 出手的：42 × 80 / 100，捨去小數得 33。要先把兩人的攻擊力都算出來，再一起扣。
lesson-duel-6-note = （2 分鐘）選 40 是讓 X 先出手了。這和交換兩個變數是同樣的道理：舊的值要先存好。
lesson-duel-7-question = Z 在第 1 步就倒下了，N 是 3。程式最後該怎麼輸出 Z？
lesson-duel-7-reason = 他留在倒下的那一格，生命力是多少就輸出多少。迴圈還要繼續，只是走的只有 X。
lesson-duel-7-note = （2 分鐘）選 B 是讓死掉的人繼續走。追問：「還活著」這個判斷該加在哪幾個地方？
lesson-duel-7-choices =
    Z 5 0
    Z 11 -10
    Z 5 -10
    不輸出
lesson-duel-8-question = 兩人從同一格出發，X 只有 10 點生命力。最後誰還活著？
lesson-duel-8-reason = Z 的攻擊力剛好是 10，生命力為 0 也算死。範例裡沒有這種情況，所以把 <= 寫成 < 照樣能過範例。
lesson-duel-8-note = （2 分鐘）請同學再找找範例沒考到的情況：N = 0、兩人同時倒下、從第 19 格出發。

## The second lesson. lessonCode.ts has its code.

lesson-duel-code = 狀態與迴圈
lesson-duel-code-about = 先想清楚程式要記住什麼，再一步一步更新，最後抓出一個「健忘」的變數。
lesson-duel-code-1-question = Z 從第 18 格出發，撞牆又回到第 18 格，接下來的走法卻不一樣。還少了哪個變數？
lesson-duel-code-1-reason = 方向沒辦法從其他變數推出來，只好另外記：dir 是 1 就朝右，-1 就朝左。這些變數合起來，就是他的「狀態」。
lesson-duel-code-1-note = （2 分鐘）問選 A、D 的同學：用生命力、內力、武藝算不算得出來？算得出來的就不必存。
lesson-duel-code-1-choices =
    是不是還活著
    交手過幾次
    面向哪一邊
    攻擊力
lesson-duel-code-2-question = 兩人要走 N 步，不多也不少。空格裡要填什麼？
lesson-duel-code-2-reason = i 從 0 數到 N − 1，剛好 N 次。沒把握就代 N = 1，看迴圈是不是只跑一次。
lesson-duel-code-2-note = （2 分鐘）用 N = 3 帶全班數一遍。B 多走一步，C 少走一步，D 數的是格子。
lesson-duel-code-3-question = Z 一格一格走，總共走兩格。前面是牆的時候要怎麼辦？
lesson-duel-code-3-reason = 加個負號，1 變 -1，-1 變 1，一行就顧到兩面牆。轉身之後，這一格還是要走。
lesson-duel-code-3-note = （3 分鐘）在黑板上從 18 開始追蹤一遍。A 在右邊的牆是對的，請同學到第 1 格再試試看。
lesson-duel-code-4-question = 把「一步」的程式碼排好順序。注意，兩人的攻擊力都用交手前的生命力來算。
lesson-duel-code-4-reason = 趁 X 還沒扣血，先把他的攻擊力存進 hit；等 Z 出完手，才扣 Z 的血。有沒有打都要走，所以移動放在 if 外面。
lesson-duel-code-4-note = 兩人一組（4 分鐘）。請一組上台點出順序，其他同學想一筆會讓它出錯的測資。
lesson-duel-code-5-question = X 從 18 出發，三步後應該在 17，程式卻印出 19。問題出在哪一行？
lesson-duel-code-5-reason = 每走一步 dir 都被設回 1，X 就忘了自己轉過身。狀態的初始值只在迴圈前面設一次。
lesson-duel-code-5-note = （4 分鐘）一行一行執行，請全班唸出 dir 的值。沒碰到牆 dir 卻變了，就停下來。
lesson-duel-code-text = 讀入和輸出，初始程式碼已經寫好了。一次只加一個功能，按「執行並檢查」，打勾了再做下一項。
lesson-duel-code-note = （15 分鐘）課堂上以做到「碰牆」為目標，其餘當作業。有同學卡住，先請他把第一則提示唸一遍。
lesson-duel-rung-input = 讀入 N 和兩位俠客。
lesson-duel-rung-output = 先印 X，再印 Z。
lesson-duel-rung-steps = 迴圈跑 N 次。
lesson-duel-rung-walk = X 走一格，Z 走兩格。
lesson-duel-rung-wall = 轉身，把剩下的走完。
lesson-duel-rung-meeting = 先交手，再移動。
lesson-duel-rung-attack = 兩個都算好，再一起扣。
lesson-duel-rung-death = 倒下的人不走也不打。
