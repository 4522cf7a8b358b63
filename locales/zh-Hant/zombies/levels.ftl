### The zombie grid's levels.

level-zombies-1-name = 一槍兩響
level-zombies-1-goal = 領先比利 3 隻就過關。
level-zombies-1-hint = 選一個編號，會掃過一橫列和一直行。哪一格一口氣就中了兩槍？
level-zombies-1-idea = 列號和行號都是你的，這一格才歸你。對角線上的格子，選一次就到手。
level-zombies-1-answer = 先選 3，再選 2：每次都挑對角線上最大的。

level-zombies-2-name = 對角線之外
level-zombies-2-goal = 領先比利 5 隻就過關。
level-zombies-2-hint = 一個編號打的是一整列，可不只一格。
level-zombies-2-idea = 只看對角線會上當。同一列的其他格子也有份，所以程式得把整張棋盤都讀進來。
level-zombies-2-answer = 先選 3，再選 4：每次都挑加起來最大的一列。

level-zombies-3-name = 最擠的一列
level-zombies-3-goal = 領先比利 8 隻就過關。
level-zombies-3-hint = 只中一槍的殭屍不會倒。想一想，每個編號到底能消滅幾隻？
level-zombies-3-idea = 只看橫列也會上當。x 和 y 都是你的，就能拿下兩格：A[x][y] 和 A[y][x]。
level-zombies-3-answer = 依序選 4、3、2：每次都挑當下消滅最多的。

level-zombies-4-name = 別只顧眼前
level-zombies-4-goal = 領先比利 7 隻就過關。
level-zombies-4-hint = 眼前少打幾隻，後面也許能打更多。也直著看一看。
level-zombies-4-idea = 眼前消滅最多的，不一定最好。一個方法在一張棋盤上管用，不代表什麼，程式要多測幾筆。
level-zombies-4-answer = 依序選 3、1、2。這張棋盤上，挑最大的直行碰巧管用。

level-zombies-5-name = 換你當比利
level-zombies-5-goal = 你來當比利：最多只能讓紅方多消滅 8 隻。
level-zombies-5-hint = 紅方下一手最想要幾號？
level-zombies-5-idea = 讓對手少消滅一隻，和自己多消滅一隻一樣划算。所以一個編號的價值，對兩個人是一樣的。
level-zombies-5-answer = 依序選 2、5、6。先搶 2 號，紅方就拿不到 2 號和 4 號之間的 16 隻。

level-zombies-6-name = 老方法不靈
level-zombies-6-goal = 領先比利 3 隻就過關。
level-zombies-6-hint = 只要被你打中一槍，那隻殭屍比利就再也拿不到了。
level-zombies-6-idea = 沒有一槍是白打的：第一槍讓比利拿不到，第二槍讓你拿到手。兩槍對分差的作用一樣大。
level-zombies-6-answer = 依序選 4、3、1，它們的整列加整行分別是 28、22、16。

level-zombies-7-name = 每槍都算數
level-zombies-7-goal = 領先比利 16 隻就過關。
level-zombies-7-hint = 每選一次都打兩槍，一橫一直。每個編號一共能打中多少次？
level-zombies-7-idea = 一個編號值多少，從頭到尾都不會變。程式開局前算一遍就夠了。
level-zombies-7-answer = 依序選 3、5、6、1，它們的整列加整行分別是 40、33、23、11。

level-zombies-8-name = 猜是猜不中的
level-zombies-8-goal = 領先比利 13 隻就過關。
level-zombies-8-hint = 拿出紙筆，先幫每個編號打個分數再動手。橫的直的都別漏。
level-zombies-8-idea = 整列加整行（對角線那格算兩次），就是一個編號的總和。每次都選剩下的總和最大的，程式就這麼簡單。
level-zombies-8-answer = 依序選 3、2、9、4、1，總和分別是 46、43、34、29、12。

## How an attempt ended

outcome-zombies-reached = { $first } 比 { $second }，領先比利 { $target } 隻，這已經是最好的成績了。
outcome-zombies-short = 你消滅了 { $first } 隻，比利 { $second } 隻。要領先 { $target } 隻，還差 { $gap } 隻。
outcome-zombies-held = 紅方消滅了 { $first } 隻，你 { $second } 隻。只讓他領先 { $target } 隻，守住了。
outcome-zombies-not-held = 紅方消滅了 { $first } 隻，你 { $second } 隻。最多只能讓他領先 { $target } 隻，現在多了 { $gap } 隻。

## Boards to play after the levels

kind-tricky = 處處是陷阱

## Refused attempts

error-not-best-reply = 闖關時對手不會失誤，他不會選 { $pick } 號
