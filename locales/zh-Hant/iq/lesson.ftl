### Lessons on this problem. questions.json, beside its views, has the games of the first questions.

lesson-iq = 不能偷看，怎麼出手
lesson-iq-about = 先把輸入切成一個個手勢，再跟著小明的規則走一遍；打敗他，然後讓他變得更難對付。
lesson-iq-1-question = 程式已經讀完小紅的第一個手勢。接下來該切出哪一段？
lesson-iq-1-reason = 看下一個字母就知道：是 I 就取 2 個字元，是 A 或 D 就連數字一起取 7 個。取了幾個，位置就往後移幾個。
lesson-iq-1-note = 先和一位同學當場玩兩局。選 A 是位置每次只加 1，選 B 是每次都取 2 個字元。
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = 小紅連續集氣兩次，小明一點能量也沒有。第 3 回合他出什麼？
lesson-iq-2-reason = 規則 3 符合，而他的規則裡沒有一條要先看能量夠不夠。程式只照規則做事，不管合不合常理。
lesson-iq-2-note = 選 IQ 的是自己加了「能量不夠就不出」。題目沒說能量不夠怎麼辦，這裡允許扣成負數。
lesson-iq-3-question = 兩人各有 1 點能量。小紅這回合要集氣，集完就是 2 點。第 4 回合小明出什麼？
lesson-iq-3-reason = 他做決定時，小紅還只有 1 點，規則 5 不符合。程式看得到她下一個手勢，小明卻看不到：要先選手勢，再改能量。
lesson-iq-3-note = 這是本課的重點。偷看的程式會輸出 DEFEND2。追問：是哪兩行程式寫反了？
lesson-iq-4-question = 小明有 3 點能量，小紅有 2 點。第 8 回合他出什麼？
lesson-iq-4-reason = 規則 4 和規則 5 都符合，他用排在前面的那條。這就是 if 和 else if：兩個條件都成立時，誰在前面就聽誰的。
lesson-iq-4-note = 原題裡這兩條的順序是反的，只有從範例才看得出誰先誰後。
lesson-iq-5-question = 現在你是小紅，有 3 點能量，也知道他的規則。出什麼能馬上贏？
lesson-iq-5-reason = 你的能量不少於 2，他一定會出 DEFEND2，而 3 級攻擊剛好能打穿它。規則是死的，就能事先算出來。
lesson-iq-5-note = 先請同學說出小明會出什麼，再選。
lesson-iq-6-question = 重新開一局，你不能欠能量。最少幾個回合能打敗小明？
lesson-iq-6-reason = 第 2 回合他一定防禦；你要是存著能量，第 3 回合他還是防禦。到第 4 回合他才集氣，這是你的第一個機會。
lesson-iq-6-note = 兩人一組在紙上推。這樣的贏法共有七種。
lesson-iq-7-question = 換一個小明：有 1 點能量就攻擊，沒有就集氣。現在最少幾個回合能贏他？
lesson-iq-7-reason = 他每攻擊一次，你都得把僅有的 1 點能量花掉才能保命，永遠存不下來。規則簡單的小明反而更難對付。
lesson-iq-7-note = 他不會輸，全靠「防禦要花能量」這一條。
lesson-iq-8-question = 假如防禦只有 DEFEND1，不花能量，但只擋得住 1 級攻擊；而且對手知道你的打法。哪種打法最好？
lesson-iq-8-reason = 你總是防禦，他就存出 ATTACK3；你總是攻擊，他不花力氣就擋住。只要打法固定，就有辦法對付；最好的打法是讓人猜不到。
lesson-iq-8-note = 可以和剪刀石頭布比一比。遊戲的「規則」裡能算出每種手勢該佔多少比例。
lesson-iq-8-choices =
    總是攻擊
    總是防禦
    隨機出
    三種輪流出

## Questions on code, which is in codeQuestions.ts

lesson-iq-code = 切字串，照順序判斷
lesson-iq-code-about = 一次切下一個手勢，把小明的規則寫成 if，再找出漏掉的那個 else。
lesson-iq-code-1-question = 看一下小明的規則。除了這三個變數，程式還要記住什麼，他才能做決定？
lesson-iq-code-1-reason = 規則 3 要看小紅上一回合出了什麼。把規則一條一條看過：條件裡提到的東西，都要有變數記著。
lesson-iq-code-1-note = 請同學把每條規則用到的東西畫線。選 C 等於讓小明偷看。
lesson-iq-code-1-choices =
    這樣就夠了
    小紅上一個手勢
    小紅下一個手勢
    他自己上一個手勢
lesson-iq-code-2-question = hong 裡是小紅全部的手勢，目前讀到索引 i。把這幾行排好，切出下一個手勢。
lesson-iq-code-2-reason = 先決定長度，再切，切完才往後移。如果先移，切的位置就不對了。
lesson-iq-code-2-note = 兩人一組。在黑板上寫 IQATTACK1IQ，從 0 標上索引，用手指當 i 走一遍。
lesson-iq-code-3-question = 攻擊的等級要拿來比大小、扣能量，所以必須是整數。空格裡要填什麼？
lesson-iq-code-3-reason = 索引從 0 算起，第七個字元的索引是 6。拿到的還只是字元，要再轉成整數。
lesson-iq-code-3-note = A 拿到的是字元，在 C++ 裡它的值是 50。B 是從 1 開始數。D 把字母也當成數字來讀。
lesson-iq-code-4-question = 規則 1 到 3 已經寫好了。把剩下這幾行排好順序。
lesson-iq-code-4-reason = 函式遇到 return 就結束，所以排前面的規則優先。沒有條件的那條只能放最後，寫在它後面的永遠執行不到。
lesson-iq-code-4-note = 再把兩個 if 對調，問什麼時候會出錯：只有小明至少 3 點、小紅也至少 2 點的時候。
lesson-iq-code-5-question = 第 2 回合該出 DEFEND1，程式卻出了 IQ。錯在哪一行？
lesson-iq-code-5-reason = 這個 if 是另外一組判斷，第 2 回合它的 else 把 DEFEND1 蓋掉了。改成 else if（Python 是 elif），就只會用到一條規則。
lesson-iq-code-5-note = 一行一行執行，盯著變數 his。第 2 回合它有一瞬間是對的。
lesson-iq-code-text = 初始程式碼已經讀入小紅那一行。寫一個迴圈：切下一個手勢，就模擬一個回合。每寫好一部分就按「執行並檢查」。
lesson-iq-code-note = 先不寫規則，請同學自己輸入一行，把切出來的手勢一個個印出來看。沒寫完的當作業。
lesson-iq-rung-input = 把一整行切成一個個手勢。
lesson-iq-rung-output = 第一行是小明的手勢，第二行是贏家。
lesson-iq-rung-choice = 六條規則照順序，不能偷看。
lesson-iq-rung-energy = 選完手勢，再更新兩人的能量。
lesson-iq-rung-result = 一分出勝負就停。

## The lesson, whose steps are in teaching.ts

lesson-iq-class = 用 if 寫一個會出招的小明
lesson-iq-class-about = 先打敗小明，再幫他補漏洞，最後把他寫出來：切字串、照規則出手、判勝負。
lesson-iq-class-aims =
    能移動索引，把字串切成一段一段。
    能把有先後的規則寫成 if … else if。
    體會固定的規則總會被人摸透。
lesson-iq-class-hard-points =
    小明先出手，才算這一回合的能量。
    兩條規則都符合時，排在前面的說了算。
    一分出勝負就要跳出迴圈。
lesson-iq-class-output = 把小紅那一行切成一個個手勢。先讓小明每回合都出 IQ：連著印成一行，第二行印 MING。
lesson-iq-class-output-note = 可以先用自己的輸入，把切下的每一段印出來看看。後面幾項暫時是紅的。
lesson-iq-class-energy = 照六條規則的順序（見「題目」）幫小明選手勢，選完再更新兩人的能量：IQ 加 1，攻擊是幾級扣幾點，DEFEND3 扣 2，其他防禦扣 1。
lesson-iq-class-energy-note = 這一段最長。巡堂時留意：漏寫 else，或小明還沒出手就改了能量。
lesson-iq-class-result = 對方出的是 IQ，或等級比攻擊低，就算打中。第一次打中就跳出迴圈，印出贏家 MING 或 HONG。
lesson-iq-class-result-note = 可以提示：把 IQ 當成 0 級。先做完的同學，接著做通過後出現的挑戰。
lesson-iq-class-summary =
    1. 切字串：看一眼，取一段，索引往後移。
    2. 有先後的規則用 if … else if，先符合的先用。
    3. 先做決定，再改狀態。
    4. 只照固定規則出手，遲早會被摸透。
lesson-iq-class-summary-note = 先讓同學自己說，再秀出來。作業：第 4 到第 8 關。
