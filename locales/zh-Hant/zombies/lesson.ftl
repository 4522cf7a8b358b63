### The ready lesson on the zombie grid. lesson.json, beside its views, has the games; the core works out the answers.

lesson-zombies = 貪婪法為什麼是對的
lesson-zombies-about = 先試幾個行不通的貪婪想法，找出行得通的那一個，再用交換兩手的方式證明它。
lesson-zombies-1-question = 你第一手選 2，衝擊波掃過第 2 列和第 2 行。會消滅幾隻殭屍？
lesson-zombies-1-reason = 只有列與行交會的那一格被擊中兩次。其他格只被擊中一次，還得等第二個號碼。
lesson-zombies-1-note = （1 分鐘）很多人會把整列和整行加起來。先記住這個和，第 5 題還會用到。
lesson-zombies-2-question = 你有 2，比利選了 1。現在你選 3，這一手會消滅幾隻殭屍？
lesson-zombies-2-reason = 格子 (3, 3)，加上 3 和你的 2 共有的兩格：1 + 2 + 3。兩個號碼分屬不同人的格子，誰都拿不到。
lesson-zombies-2-note = （2 分鐘）這就是題目的範例對局，結果是 7 比 4。問問贏 3 分是不是最好的結果。
lesson-zombies-3-question = 重來一次。第一手選哪個號碼，能保證最大的分差？
lesson-zombies-3-reason = 先選 1 能保證分差 9。不過 1 既是對角線那格最大，也是眼前消滅最多，所以還不知道它為什麼最好。
lesson-zombies-3-note = （2 分鐘）總共只有六種對局，全班可以全部試一遍。把學生猜的通則寫在黑板上。
lesson-zombies-4-question = 在這個棋盤上，選 1 能立刻消滅五隻。第一手選哪個最好？
lesson-zombies-4-reason = 你選 1，比利就選 3，你只贏 4 分。先選 3 會逼他選 2，而 1 還是你的。一手的價值，也包括讓對方拿不到什麼。
lesson-zombies-4-note = （2 分鐘）劃掉「對角線那格最大」和「眼前消滅最多」。一個小小的反例，就足以推翻一個貪婪想法。
lesson-zombies-5-question = 把一個號碼的整列加上整行，稱為它的「總和」。3 的總和是多少？
lesson-zombies-5-reason = 把每一格分給它的兩個號碼各一半。兩個都歸你，就拿到整格；只有一個，你那一半就和比利的抵銷。所以不管其他號碼怎麼選，一個號碼的價值都是總和的一半。
lesson-zombies-5-note = 關鍵的一步（3 分鐘）。第 3 列是空的，3 卻是最佳選擇，這就推翻了「整列最大」。對角線上的格子在總和裡要算兩次。
lesson-zombies-6-question = 這是各號碼的總和。如果雙方每次都選最大的，最後的分差是多少？
lesson-zombies-6-reason = 你的減去比利的，再除以 2：(33 − 30 + 28 − 23) / 2 = 4。直接去數被消滅的格子，結果也一樣。
lesson-zombies-6-note = （2 分鐘）請一半的學生數格子，另一半用總和算。答 8 的是忘了除以 2。
lesson-zombies-7-question = 總和已經排好序。先選比較小的總和，有可能占到便宜嗎？
lesson-zombies-7-reason = 對方接著就會拿走大的：這兩個號碼換了主人，其他都不變。分差的變動就是兩者之差，吃虧的是改變選法的人。這就是交換論證。
lesson-zombies-7-note = 討論（2 分鐘）。在遊戲中開啟，可以逐步看更多次交換。「探索」裡比較了貪婪法和窮舉搜尋的運算量。
lesson-zombies-8-question = 總和分別是 10、10、2。第一手選哪個，能達到最佳分差？
lesson-zombies-8-reason = 哪個都可以，連 3 也行：不管怎麼選，兩個 10 都是一人一個。貪婪法一定是最佳解，但不一定是唯一的最佳解。
lesson-zombies-8-note = （1 分鐘）所以評測只看你的分差，不看你選了哪些號碼。
