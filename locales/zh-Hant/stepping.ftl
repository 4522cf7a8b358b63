### Stepping through a program line by line, in Code and in lessons.

lines-step = 逐行看我的程式
lines-close = 回去改程式
lines-following = 正在逐行記錄……
line-back = 退回一行
line-next = 執行一行
lines-after = 第 { $line } 行執行之後
lines-stopped = 程式停在第 { $line } 行
lines-calling = 第 { $line } 行要呼叫 { $name }
lines-click = 點哪行就執行到哪行
lines-of-step = ● { $counter }執行過的行
lines-of-start = ● 開局之前執行過的行
lines-of-end = ● 最後一步之後執行的行
lines-of-loop = ● 反覆執行的行
lines-never = 用這組輸入，第 { $line } 行一次也沒有執行。
lines-variables = 變數
lines-in = { $name } 函式中
lines-caller = { $name } 停在第 { $line } 行等著
lines-globals = 全域變數
lines-more-calls = ……中間還有 { $count } 層呼叫
lines-printed = 已輸出
lines-items = …共 { $count } 個
lines-covered = （被內層的 { $name } 遮住了）
lines-unset = 表示還沒有給值
lines-hidden = { $type ->
    [freed] 指向已釋放的記憶體
    [none] 無法顯示
   *[other] { $type }，無法顯示
}
lines-read-unset = 第 { $line } 行用到了 { $name }，可是還沒給過它值，裡面只是記憶體裡殘留的數。
lines-go-there = 去看看
lines-waiting = 正在讀取變數……
lines-lost = 這個程式每次執行的過程不一樣，所以這裡的變數無法顯示。
lines-cut = 執行了 { $count } 行，程式還沒結束，只能看到這裡為止。
lines-stuck = 執行了 { $count } 行，程式還在第 { $lines } 行打轉。看一看：迴圈離結束越來越近了嗎？
lines-busy = 這一局程式總共執行了 { $count } 行，其中 { $percent }% 花在第 { $lines } 行。
lines-no-steps = 看不出這個程式的哪些行對應遊戲的哪一步，所以畫面不會跟著動。還是可以一行一行看。
lines-several-loops = 有好幾個迴圈都像在模擬遊戲，畫面會跟著第 { $line } 行的迴圈走。
lines-unavailable = 這裡不能執行程式（{ $detail }）。需要把 leitai.zip 裡的 lab 資料夾放在本頁面旁邊，並使用較新的瀏覽器。
lines-not-built = 程式沒有通過編譯。第 { $line } 行：{ $cause }
lines-unfollowed = 這個程式沒辦法逐行看：它一行也沒執行，或是某一行花太久、直接中斷了程式。
lines-too-many = 用這組輸入，程式要執行 { $most } 行以上。請換一組小一點的輸入。
lines-unset-found = 第 { $line } 行用到 { $name } 時，它還沒有值。
lines-failed = 擂台自己出錯了（{ $detail }），請再試一次。
lines-step-students = 逐行查看
suspects = 可疑的行：
suspect-line = 第 { $line } 行
suspects-looking = 正在找可疑的行…
suspects-none = 沒找到可疑的行。

## Where a value came from, and why a line did or did not run.

origin-title = 代入數值後的這一行
origin-invitation = 點任何一個值，看看它是怎麼來的。
origin-searching = 正在往回找……
origin-fill-in = 把數值代進這一行
origin-back = 上一處
origin-output = 輸出
origin-set = { $name } 的值來自第 { $line } 行。
origin-printed = { $name } 是第 { $line } 行印出來的。
origin-never-set = 沒找到給 { $name } 值的那一行。
origin-input = 從輸入讀進來的
origin-prints = 印出 { $text }
origin-outcome = { $outcome ->
    [true] 成立
    [false] 不成立
   *[over] 已經取完
}
origin-because = 會執行到這裡，是因為第 { $line } 行：{ $outcome ->
    [true] { $condition } 成立
    [false] { $condition } 不成立
    [over] { $condition } 已經取完
   *[other] { $condition }
}
origin-because-called = 會執行到這裡，是因為呼叫了 { $name }
origin-allowed = 第 { $asked } 行會執行，是因為第 { $line } 行。
origin-not-run = { $when ->
    [step] 這一步沒有執行第 { $asked } 行，原因出在第 { $line } 行。
   *[never] 第 { $asked } 行從沒執行過，原因出在第 { $line } 行。
}
origin-not-called = { $when ->
    [step] 這一步沒有呼叫 { $name }，所以沒執行第 { $asked } 行。原因出在第 { $line } 行。
   *[never] 一直沒有呼叫 { $name }，所以沒執行第 { $asked } 行。原因出在第 { $line } 行。
}
origin-uncalled = 程式裡沒有任何地方呼叫 { $name }，所以那一行不會執行。
origin-next-time = 看它下一次執行
origin-last-time = 看它上一次執行
origin-unknown = 在這個程式裡查不出來。
origin-changed = { $name } 最後一次改動在第 { $line } 行。想追其中某一項，就點下面變數裡的那一項。
origin-output-to-come = 最後的輸出
origin-not-in-game = 這一局裡沒有執行那一行。
origin-set-before-game = 這一局裡沒找到給 { $name } 值的那一行。它是裁判傳進來的，或者開局前就有了。
