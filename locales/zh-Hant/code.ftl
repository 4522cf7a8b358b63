### Sentences of the Code page. What the judge finds is in judge.ftl and source.ftl.

## The editor

code-run = 執行並檢查
code-language = 程式語言
code-keys = Ctrl+Enter 執行 · Esc 離開編輯器
code-versions = 舊版本
code-versions-about = 程式被取代時，舊的會留在這裡（只存在這個瀏覽器裡）。
code-starter = 還原成初始程式碼
code-plain-starter = 還沒學 struct？換一份不用它的初始程式碼
code-bring-back = 還原
code-replaced = 程式已被取代，舊的在「舊版本」裡。
code-too-long = 程式超過了 { $kib } KiB 的上限。
code-not-source = { $name } 不是原始碼，請開啟 .cpp、.c 或 .py 檔案。

## Running

code-tab-check = 結果
code-tab-own = 自訂輸入
code-tab-hand = 貼上輸出
code-tab-problem = 題目
code-intro = 寫好或貼上程式，再按「執行並檢查」。每次測試只給一筆測資。程式只在這台電腦上執行，不會上傳。
code-loading = 準備中（只有第一次比較慢）…
code-building = 編譯中…
code-running = 測試中…
code-stop = 停止
code-stopped = 已停止。
code-failed = 擂台本身出錯了。請再執行一次，或手動檢查。
code-unavailable-missing = 這裡無法執行程式：編譯器應該在網頁旁邊的 lab 資料夾裡，但找不到 { $detail }。這個資料夾在 leitai.zip 裡，請向老師索取，放到網頁旁邊。現在可以先用「貼上輸出」。
code-unavailable-browser = 這個瀏覽器無法執行編譯器（{ $detail }）。請在電腦上用新版 Chrome 或 Edge，或先用「貼上輸出」。
code-stale = 程式改過了，再執行一次吧。下面是上次的結果。

## The result

code-right = 太棒了！所有測試都通過。
code-right-own = 這筆輸入答對了。
code-right-hand = 這幾筆都對。不過只是抽查，不保證全對。
code-lucky = 這次答對了，不過是碰巧。
code-checklist = 檢查項目
code-noted = 這裡算通過，但正式評測會判錯：
code-also-noted = 這一點正式評測也會判錯：
code-exact = 和正式評測一樣嚴格
code-finding = 第 { $number } 處，共 { $count } 處
code-earlier = 上一處
code-later = 下一處
code-probably = 可能的原因：{ $mistake }
code-tool-output = 原始錯誤訊息
code-go-to = 跳到第 { $line } 行
code-hint = 給我提示
code-next-hint = 再給一個提示
code-example = 出錯的最小輸入
code-expected = 正確答案
code-nothing = （沒有內容）
code-try = 拿這筆輸入試試
code-open-play = 在「試玩」中開啟

## The student's own input

code-run-own = 用這筆輸入執行
code-wrote = 檔案 { $name }
code-save-all = 太長放不下，下載 { $name }
code-stderr = 錯誤輸出（stderr）
code-not-judged = 輸入不合法，沒辦法判對錯：{ $cause }
code-not-a-sample = 只有範例才有答案，這筆輸入的對錯要你自己核對。
code-stale-input = 輸入改過了，再執行一次吧。這是上次的結果。

## Pasting an output

code-hand-about = 用你平常的軟體執行程式，一次試一筆小測資。
code-hand-library = 先把函式庫下載到程式的資料夾：C/C++ 用 .h，Python 用 .py。
code-hand-run = 第 { $number } 筆：用這筆輸入執行程式
code-hand-live = 第 { $number } 筆：啟動程式，把這些全部貼進去
code-hand-paste = 貼上程式的輸出
code-hand-back = 上一筆
code-hand-again = 重新開始

## The model solution

code-tab-solution = 參考程式
solution-about = 先自己寫寫看，自己踩過的坑記得最牢。寫過之後，再來逐行看老師的寫法，畫面會跟著程式一起動。
solution-show = 看 { $language } 的寫法
pasted-for = 用哪份輸入
pasted-for-checks = 擂台出的小測資，一筆一筆來
pasted-for-input = 作業給的，或是我自己的
paste-log = 想知道從哪一步開始錯？每步輸出一行再貼進來
paste-needs-number = 每個人的輸入都不一樣，請先填學號。
code-intro-samples = 寫好或貼上程式，按「執行並檢查」，先過一遍範例。
code-right-samples = 範例通過了。老師手上還有別的測資，自己再出幾筆試試。
code-saved-as-utf8 = 程式裡有 { $encoding } 編碼存不下的字元，所以 { $name } 改用 UTF-8 儲存了。用舊的編輯器開啟，中文可能變成亂碼。
hint-line = 最可疑的是第 { $line } 行：
hint-other-lines = 這行沒問題的話，再看{ $lines }。
hint-no-suspect = 沒找到可疑的行。逐行看看程式，點一下錯的那個值，看它是怎麼來的。
hint-confirming = 正在試一處小改動…
hint-no-mend = 在這一行試了一些小改動，都沒修好，可能是附近漏了一步，也可能要兩行一起改。逐行走到這裡，點一點這一行裡的值，看它們是怎麼來的。
hint-blank = 空格
hint-fill = 把第 { $line } 行的空格填對，這組輸入就能過：
hint-remove = 第 { $line } 行拿掉這部分，這組輸入就能過。想想為什麼：
hint-move = 把第 { $line } 行的這部分移到第 { $to } 行旁邊，這組輸入就能過。該放前面還是後面？
hint-insert = 在第 { $line } 行旁邊的空格補一個敘述，這組輸入就能過：
code-example-test = 出錯的那筆測資
hint-other-line = 第 { $line } 行
