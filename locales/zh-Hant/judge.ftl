### What the judge tells a student. The page and the command both use it.

## Verdicts

verdict-crash = 執行時錯誤
verdict-time-limit = 執行逾時
verdict-output-limit = 輸出過多
verdict-early-exit = 遊戲還沒完，程式就結束
verdict-build-failed = 編譯錯誤
verdict-memory-limit = 記憶體用量過多

## The checklist

topic-input = 讀入
topic-output = 輸出
topic-choice = 怎麼選
topic-build = 編譯
topic-crash = 執行時錯誤
topic-time = 時間
topic-unset = 沒給初始值
topic-chance = 答案不穩定
topic-overflow = 數值溢位
topic-files = 檔案讀寫
topic-unjudged = 無法評測
rung-unknown = 還沒檢查
rung-passed = 通過
rung-sampled = 抽查沒發現問題
rung-noted = 通過，但有提醒
rung-failed = 不對

## Runs that give no answer

found-time = 程式超過時間，沒有跑完。
found-flood = 程式一直輸出，停不下來。
found-memory = 程式用掉太多記憶體了。
found-crash = 程式跑到一半當掉了。
found-no-output = 程式什麼都沒輸出就結束了。
found-no-answer = 輸出格式不對，讀不出答案。
suspicion = 看看第 { $line } 行：{ $slip }
hint-several-1 = 答案只輸出一次。遊戲一結束，就該跳出迴圈。
found-several-answers = 程式輸出了不只一份答案。
found-other-answer = 程式的答案不對。
found-mixed-readings = 同一條規則，程式前後的理解不一樣。
hint-time-1 = 看看有沒有無窮迴圈：迴圈變數有在變嗎？輸入讀完了會停嗎？
hint-time-2 = 小測資也卡住，就是有迴圈停不下來；只有大測資超時，那是太慢了，找找哪裡一直重複計算。
hint-memory-1 = 看看是不是陣列開得太大，或是在無窮迴圈裡一直加元素。
hint-crash-1 = 檢查看看：索引有沒有超出範圍、scanf 有沒有漏寫 &、檔案有沒有成功開啟。
hint-output-1 = 最後只輸出一次，格式照著範例來，一個字都不要差。
hint-silent-1 = 別的輸入都有輸出。用這筆測資手算一遍，看程式在哪裡輸出、在哪裡結束。
hint-answer-1 = 讓程式每走一步印一行，和擂台的過程對一對，看哪一步先不一樣。

## A right answer in the wrong form

format-spacing = 空格或換行和範例不一樣。
format-case = 大小寫和範例不一樣。
format-order = 兩行的先後順序和範例不一樣。
format-extra = 除了答案，程式還輸出了提示文字之類的東西。
format-decimal = 整數多了小數點，例如 10.0。
format-other = 答案的寫法和範例不一樣。

## A teacher's own problem

test-named = 出錯的是 { $test } 這筆測資。
found-line-differs = { $test }：輸出的第 { $line } 行應該是「{ $expected }」，你的程式輸出了「{ $got }」。
found-line-missing = { $test }：少了第 { $line } 行，這一行應該是「{ $expected }」。
found-line-extra = { $test }：多輸出了第 { $line } 行「{ $got }」。
hint-line-1 = 先用這筆輸入手算一遍，看程式從哪裡開始和你算的不一樣。輸出要一字不差，不要帶提示文字。
found-no-answer-file = 測資 { $test }：程式沒有產生 { $name }。
found-no-input-file = 輸入在 { $name } 裡，程式卻沒有讀這個檔案。
found-other-input-file = 找不到輸入檔 { $opened }。這一題要讀 { $name }。
hint-files = 這一題要用檔案輸入輸出，先核對檔名（注意大小寫）。{ $language ->
    [python] 每個檔案都要用 open() 開啟，直接 input()、print() 是不行的。
   *[other] 每個檔案都要 freopen，看看是漏寫了，還是被註解掉了。
}
