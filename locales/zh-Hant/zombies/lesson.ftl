### The ready lesson on the zombie grid. lesson.json, beside its views, has the games and the answers’ sources.

lesson-zombies = 貪心為什麼是對的
lesson-zombies-about = 先試幾種行不通的貪心，再找到行得通的那一種，並且講清楚為什麼。
given-pick = 下一手選的是 { $number }。
lesson-zombies-1-question = 你第一手選 2。會倒下幾隻殭屍？
lesson-zombies-1-reason = 只有第 2 列和第 2 行交叉的那一格被打中兩次。別的格子只挨了一下，還沒倒。
lesson-zombies-1-note = （1 分鐘）選 6 是算了一整列，選 11、12 是把列和行都算進去了。
lesson-zombies-2-question = 你選過 1，比利選過 2。現在你選 3，這一手能消滅幾隻？
lesson-zombies-2-reason = 3 號自己交叉的那一格，加上 3 號和你的 1 號交叉的兩格：1 + 4 + 2。兩人各打中一次的格子，誰也拿不到。
lesson-zombies-2-note = （2 分鐘）選 5 是對稱的兩格漏了一格，選 16 是把比利打中的也算成自己的。
lesson-zombies-3-question = 換一張棋盤。第一手選幾號，最後能贏比利最多？
lesson-zombies-3-reason = 先選 2 能贏 9 隻。可是為什麼？它眼前消滅得最多，那一列的殭屍也最多。光憑一張棋盤，還看不出哪個才是原因。
lesson-zombies-3-note = （2 分鐘）一共只有六種走法，可以全部試一遍。把同學猜的規律寫在黑板上。
lesson-zombies-4-question = 這張棋盤上，選 1 馬上能消滅 5 隻。第一手選幾號最好？
lesson-zombies-4-reason = 選 1，比利就選 3，你只贏 4 隻。選 3，他只能選 2 來擋你，1 還是你的，能贏 6 隻。眼前消滅得多，不一定最好。
lesson-zombies-4-note = （2 分鐘）把「眼前消滅最多」劃掉。推翻一種貪心，一個小反例就夠了。
lesson-zombies-5-question = 一個編號對應一列和一行。整列的和加上整行的和，叫做這個編號的總和。3 號的總和是多少？
lesson-zombies-5-reason = 列的和是 3，行的和是 13，交叉的那一格兩邊都算。把每格分成兩半，列號、行號各拿一半，一個編號的價值就永遠是總和的一半。
lesson-zombies-5-note = 這是關鍵的一步（3 分鐘）。選 14 是交叉格只算了一次，其實列和行裡都有它。第 3 列的和最小，選 3 號卻最好，「挑殭屍最多的一列」也被推翻了。
lesson-zombies-6-question = 總和已經標出來了。如果兩人每次都從剩下的編號裡選總和最大的，你最後贏幾隻？
lesson-zombies-6-reason = 你的總和減掉比利的，再除以 2：(33 − 30 + 28 − 23) / 2 = 4。數一數倒下的殭屍，結果一樣。
lesson-zombies-6-note = （2 分鐘）一半同學數格子，一半同學用總和算。選 8 是忘了除以 2，選 61 是忘了比利。
lesson-zombies-7-question = 第一手你不拿總和 30 的，改拿 24 的，30 就被比利拿走了。你最後的分差會怎麼變？
lesson-zombies-7-reason = 這兩個編號換了主人，別的都沒變。總和差 6，一半就是 3：你少拿 3，比利多拿 3。這樣換永遠佔不到便宜，所以每次拿最大的就是最好的。
lesson-zombies-7-note = （2 分鐘）這就是交換論證。選 B 是忘了比利那邊還會多拿。遊戲裡可以播放完整的證明。
lesson-zombies-7-choices =
    少 6
    少 3
    不變
    多 6
lesson-zombies-8-question = 三個總和是 10、10、2。第一手選哪些，能得到最好的結果？
lesson-zombies-8-reason = 不管怎麼選，兩個 10 都是一人一個。選總和最大的一定不會錯，但不一定只有它才對。
lesson-zombies-8-note = （1 分鐘）所以評測只看最後的分差，不看你實際選了什麼。
lesson-zombies-8-choices =
    只有 1
    1 或 2
    只有 3
    1、2、3 都行
