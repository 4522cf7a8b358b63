### The ready lesson on the IQ game. lesson.json, beside its views, has the games and the answers’ sources.

lesson-iq = 不能偷看，怎麼出手
lesson-iq-about = 先把輸入切成一個個手勢，再跟著小明的規則走一遍；打敗他，然後讓他變得更難對付。
lesson-iq-1-question = 程式已經讀完小紅的第一個手勢。接下來該切出哪一段？
lesson-iq-1-reason = 看下一個字母就知道：是 I 就取 2 個字元，是 A 或 D 就連數字一起取 7 個。取了幾個，位置就往後移幾個。
lesson-iq-1-note = 先和一位同學當場玩兩局（3 分鐘）。選 A 是位置每次只加 1，選 B 是每次都取 2 個字元。
lesson-iq-1-choices =
    Q
    DE
    DEFEND
    DEFEND2
lesson-iq-2-question = 小紅連續集氣兩次，小明一點能量也沒有。第 3 回合他出什麼？
lesson-iq-2-reason = 規則 3 符合，而他的規則裡沒有一條要先看能量夠不夠。程式只照規則做事，不管合不合常理。
lesson-iq-2-note = （1 分鐘）選 IQ 的是自己加了「能量不夠就不出」。題目沒說能量不夠怎麼辦，這裡允許扣成負數。
lesson-iq-3-question = 兩人各有 1 點能量。小紅這回合要集氣，集完就是 2 點。第 4 回合小明出什麼？
lesson-iq-3-reason = 他做決定時，小紅還只有 1 點，規則 5 不符合。程式看得到她下一個手勢，小明卻看不到：要先選手勢，再改能量。
lesson-iq-3-note = 這是本課的重點（3 分鐘）。偷看的程式會輸出 DEFEND2。追問：是哪兩行程式寫反了？
lesson-iq-4-question = 小明有 3 點能量，小紅有 2 點。第 8 回合他出什麼？
lesson-iq-4-reason = 規則 4 和規則 5 都符合，他用排在前面的那條。這就是 if 和 else if：兩個條件都成立時，誰在前面就聽誰的。
lesson-iq-4-note = （2 分鐘）原題裡這兩條的順序是反的，只有從範例才看得出誰先誰後。
lesson-iq-5-question = 現在你是小紅，有 3 點能量，也知道他的規則。出什麼能馬上贏？
lesson-iq-5-reason = 你的能量不少於 2，他一定會出 DEFEND2，而 3 級攻擊剛好能打穿它。規則是死的，就能事先算出來。
lesson-iq-5-note = （1 分鐘）先請同學說出小明會出什麼，再選。
lesson-iq-6-question = 重新開一局，你不能欠能量。最少幾個回合能打敗小明？
lesson-iq-6-reason = 第 2 回合他一定防禦；你要是存著能量，第 3 回合他還是防禦。到第 4 回合他才集氣，這是你的第一個機會。
lesson-iq-6-note = 兩人一組在紙上推（3 分鐘）。這樣的贏法共有七種，遊戲的「探索」裡都列出來了。
lesson-iq-7-question = 換一個小明：有 1 點能量就攻擊，沒有就集氣。現在最少幾個回合能贏他？
lesson-iq-7-reason = 他每攻擊一次，你都得把僅有的 1 點能量花掉才能保命，永遠存不下來。規則簡單的小明反而更難對付。
lesson-iq-7-note = （2 分鐘）他不會輸，全靠「防禦要花能量」這一條。
lesson-iq-8-question = 假如防禦只有 DEFEND1，不花能量，但只擋得住 1 級攻擊；而且對手知道你的打法。哪種打法最好？
lesson-iq-8-reason = 你總是防禦，他就存出 ATTACK3；你總是攻擊，他不花力氣就擋住。只要打法固定，就有辦法對付；最好的打法是讓人猜不到。
lesson-iq-8-note = （2 分鐘）可以和剪刀石頭布比一比。遊戲的「探索」裡能算出每種手勢該佔多少比例。
lesson-iq-8-choices =
    總是攻擊
    總是防禦
    隨機出
    三種輪流出
