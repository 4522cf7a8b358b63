### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-zombies = 貪心為什麼是對的
lesson-zombies-about = 先試幾種行不通的貪心，再找到行得通的那一種，並且講清楚為什麼。
given-pick = 下一手選的是 { $number }。
lesson-zombies-1-question = 你第一手選 2。會倒下幾隻殭屍？
lesson-zombies-1-reason = 只有第 2 列和第 2 行交叉的那一格被打中兩次。別的格子只挨了一下，還沒倒。
lesson-zombies-1-note = 選 6 是算了一整列，選 11、12 是把列和行都算進去了。
lesson-zombies-2-question = 你選過 1，比利選過 2。現在你選 3，這一手能消滅幾隻？
lesson-zombies-2-reason = 3 號自己交叉的那一格，加上 3 號和你的 1 號交叉的兩格：1 + 4 + 2。兩人各打中一次的格子，誰也拿不到。
lesson-zombies-2-note = 選 5 是對稱的兩格漏了一格，選 16 是把比利打中的也算成自己的。
lesson-zombies-3-question = 換一張棋盤。第一手選幾號，最後能贏比利最多？
lesson-zombies-3-reason = 先選 2 能贏 9 隻。可是為什麼？它眼前消滅得最多，那一列的殭屍也最多。光憑一張棋盤，還看不出哪個才是原因。
lesson-zombies-3-note = 一共只有六種走法，可以全部試一遍。把同學猜的規律寫在黑板上。
lesson-zombies-4-question = 這張棋盤上，選 1 馬上能消滅 5 隻。第一手選幾號最好？
lesson-zombies-4-reason = 選 1，比利就選 3，你只贏 4 隻。選 3，他只能選 2 來擋你，1 還是你的，能贏 6 隻。眼前消滅得多，不一定最好。
lesson-zombies-4-note = 把「眼前消滅最多」劃掉。推翻一種貪心，一個小反例就夠了。
lesson-zombies-5-question = 一個編號對應一列和一行。整列的和加上整行的和，叫做這個編號的總和。3 號的總和是多少？
lesson-zombies-5-reason = 列的和是 3，行的和是 13，交叉的那一格兩邊都算。把每格分成兩半，列號、行號各拿一半，一個編號的價值就永遠是總和的一半。
lesson-zombies-5-note = 這是關鍵的一步。選 14 是交叉格只算了一次，其實列和行裡都有它。第 3 列的和最小，選 3 號卻最好，「挑殭屍最多的一列」也被推翻了。
lesson-zombies-6-question = 總和已經標出來了。如果兩人每次都從剩下的編號裡選總和最大的，你最後贏幾隻？
lesson-zombies-6-reason = 你的總和減掉比利的，再除以 2：(33 − 30 + 28 − 23) / 2 = 4。數一數倒下的殭屍，結果一樣。
lesson-zombies-6-note = 一半同學數格子，一半同學用總和算。選 8 是忘了除以 2，選 61 是忘了比利。
lesson-zombies-7-question = 第一手你不拿總和 30 的，改拿 24 的，30 就被比利拿走了。你最後的分差會怎麼變？
lesson-zombies-7-reason = 這兩個編號換了主人，別的都沒變。總和差 6，一半就是 3：你少拿 3，比利多拿 3。這樣換永遠佔不到便宜，所以每次拿最大的就是最好的。
lesson-zombies-7-note = 這就是交換論證。選 B 是忘了比利那邊還會多拿。遊戲裡可以播放完整的證明。
lesson-zombies-7-choices =
    少 6
    少 3
    不變
    多 6
lesson-zombies-8-question = 三個總和是 10、10、2。第一手選哪些，能得到最好的結果？
lesson-zombies-8-reason = 不管怎麼選，兩個 10 都是一人一個。選總和最大的一定不會錯，但不一定只有它才對。
lesson-zombies-8-note = 所以評測只看最後的分差，不看你實際選了什麼。
lesson-zombies-8-choices =
    只有 1
    1 或 2
    只有 3
    1、2、3 都行

## Questions on code, which is in codeQuestions.ts

lesson-zombies-code = 從搜尋到貪心
lesson-zombies-code-about = 用四個函式和比利對局：先暴力搜尋拿 10 分，再靠總和拿滿 100 分。
lesson-zombies-code-1-question = 這一題不讀輸入，什麼都問比利。把這幾行排好：右下角有殭屍，就選 n 號。
lesson-zombies-code-1-reason = 一定要先開始遊戲，才能呼叫其他函式。之後的每一行，都會用到上一行的結果。
lesson-zombies-code-1-note = 老師當比利，請一位同學用說的「呼叫」這四個函式。提醒：從頭到尾都不必輸出。
lesson-zombies-code-2-question = 棋盤存好了。要避免重複選，最後又要算得出各消滅幾隻，還要記下什麼？
lesson-zombies-code-2-reason = 一個陣列就夠：owner[x] 是 0 表示沒人選，1 是你的，-1 是比利的。列號和行號都是誰的，這一格就是誰的。
lesson-zombies-code-2-note = 照 A 或 B，可能選到比利先前拿走的編號；照 C，看不出哪些編號還能選。
lesson-zombies-code-2-choices =
    只記自己選過的
    只記比利剛選的
    雙方的分數
    每個編號是誰的
lesson-zombies-code-3-question = 程式想挑剩下的最小編號，卻選到比利的。錯在哪一行？
lesson-zombies-code-3-reason = You_Choose 回傳的是比利選的編號，這裡該寫 owner[y] = -1。每呼叫一次就用掉兩個編號：你一個，他一個。
lesson-zombies-code-3-note = 一行一行執行。比利選完之後，拿 owner 和棋盤對照。
lesson-zombies-code-4-question = 搜尋會把每種選法都試過，回傳 who 這一方最多能領先多少。每試完一個，要做什麼？
lesson-zombies-code-4-reason = 把這一手收回來，下一個才能從同樣的局面開始試，這叫回溯。對方領先多少，你就落後多少，所以 search 前面有負號。
lesson-zombies-code-4-note = 畫出 N = 3 的搜尋樹。left 是還剩幾個編號，lead_of 算的是一方比另一方多消滅幾隻。
lesson-zombies-code-5-question = 搜尋總共要下這麼多局，而電腦一秒大約算一億次。它能通過哪些子任務？
lesson-zombies-code-5-reason = N = 8 只有 40320 局，10 分穩穩拿到。N = 20 就超過 2 × 10¹⁸ 局，要算好幾百年。想多拿分，就得靠貪心。
lesson-zombies-code-5-note = 先猜，再動手乘。搜尋沒有白寫：可以用它在小棋盤上驗證貪心。
lesson-zombies-code-5-choices =
    只能過 N ≤ 8
    能過到 N = 20
    能過到 N = 100
    N = 1000 也能過
lesson-zombies-code-6-question = 貪心每次從剩下的編號選總和最大的，總和是整列加整行。把算總和的程式碼補完。
lesson-zombies-code-6-reason = 這一格在第 i 列，也在第 j 行，兩個編號都要加上它。N = 1000 也才一百萬格，足夠拿滿 100 分。
lesson-zombies-code-6-note = A 把累加的結果蓋掉了，B 把每一列加了兩次。追問：剩下的編號裡，總和最大的要怎麼找？
lesson-zombies-code-text = 初始程式碼已經讀好棋盤。每寫好一部分就按「執行並檢查」。
lesson-zombies-code-note = 目標是每個人都寫出貪心。寫得快的再寫一次搜尋，看看是不是剛好 10 分。
lesson-zombies-rung-calls = 先隨便挑沒人選的編號，把一局下完。你選的、比利選的都要記下來。
lesson-zombies-rung-choice = 改成選總和最大的。搜尋得 10 分，這樣能得 100 分。

## The lesson, whose steps are in teaching.ts

lesson-zombies-class = 找出對的貪心，再證明它
lesson-zombies-class-about = 三種看起來不錯的選法，都輸給了比利。找出不會輸的那一種，弄懂為什麼，再寫出來。
lesson-zombies-class-aims =
    能寫出靠呼叫函式來對弈的程式。
    能用反例推翻錯誤的貪心。
    能看懂「拆分加交換」的證明。
lesson-zombies-class-hard-points =
    選一個編號，既是自己得分，也是不讓比利得分。
    每一格對半分給列號和行號。
    對角線上的格子要算兩次。
lesson-zombies-class-calls = 先不管輸贏，把一局下完：重複用 You_Choose 選一個沒人選過的編號。自己選的要記下，它回傳的比利選的也要記下。
lesson-zombies-class-calls-note = 讀棋盤的程式已經寫好。最常見的錯是忘了記比利選的編號。
lesson-zombies-class-watch = 為什麼要看「列 + 行」？
lesson-zombies-class-watch-note = 講到三種情況時停一下，讓全班逐一驗算。每次交換前先問：誰會佔便宜？
lesson-zombies-class-choice = 先算出每個編號的總和（整列加整行），然後每次都在剩下的編號裡選總和最大的。
lesson-zombies-class-choice-note = 總和在開局前算一次就夠。先做完的同學，接著做通過後出現的挑戰。
lesson-zombies-class-summary =
    1. 推翻一種貪心，一個反例就夠了。
    2. 贏了幾盤不代表它對，對不對要靠證明。
    3. 每格對半分，一個編號就值它總和的一半。
    4. 怎麼換都不會更好，所以先選總和最大的。
lesson-zombies-class-summary-note = 先讓同學自己說，再秀出來。作業：第 5、7、8 關。
