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
lines-of-loop = ● 反覆執行、出不去的行
lines-never = 用這組輸入，第 { $line } 行一次也沒有執行。
lines-variables = 變數
lines-in = 正在 { $name } 裡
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
lines-stuck = 執行了 { $count } 行，程式還在第 { $lines } 行打轉。想一想：迴圈該靠什麼停下來？
lines-no-steps = 看不出這個程式的哪些行對應遊戲的哪一步，所以畫面不會跟著動。還是可以一行一行看。
lines-several-loops = 有好幾個迴圈都像在模擬遊戲，畫面會跟著第 { $line } 行的迴圈走。
lines-unavailable = 這裡不能執行程式（{ $detail }）。需要把 leitai.zip 裡的 lab 資料夾放在本頁面旁邊，並使用較新的瀏覽器。
lines-not-built = 程式沒有通過編譯。第 { $line } 行：{ $cause }
lines-unfollowed = 這個程式沒辦法逐行看：它一行也沒執行，或是某一行花太久、直接中斷了程式。
lines-too-many = 用這組輸入，程式要執行 { $most } 行以上。請換一組小一點的輸入。
lines-unset-found = 第 { $line } 行用到 { $name } 時，它還沒有值。
lines-failed = 擂台自己出錯了（{ $detail }），請再試一次。
lines-step-students = 逐行查看
