### What Code shows after a pass.

subtask-name = 子任務 { $number } · N ≤ { $n }
subtask-score = { $earned } / { $points } 分
what-next = 再來點難的
challenge-leave = 返回

## Breaking a wrong program

break-open = 找出別人的反例（{ $broken }/{ $count }）
break-title = 找反例：第 { $number } 題，共 { $count } 題
break-task = 這個程式過得了範例，但它是錯的。想一筆測資，讓它露出馬腳。
break-all-done = 全部被你抓到了！以後也這樣考考自己的程式。
break-input = 你的測資
break-try = 試試看
break-next = 下一題
break-broken = 抓到了！
break-unbroken = 這筆它答對了，換一筆試試。
break-expected-output = 正確答案
break-got-output = 它的輸出
break-expected-margin = K
break-got-margin = 它的分差
