### What Code shows after a pass.

subtask-name = 子任务 { $number } · N ≤ { $n }
subtask-score = { $earned } / { $points } 分
what-next = 再来点难的
challenge-leave = 返回

## Breaking a wrong program

break-open = 卡掉别人的程序（{ $broken }/{ $count }）
break-title = 卡掉它：第 { $number } 个，共 { $count } 个
break-task = 这个程序能过样例，但它是错的。造一组数据，让它露馅。
break-all-done = 全被你卡掉了！以后也这样考考自己的程序。
break-input = 你的数据
break-try = 试一试
break-next = 下一个
break-broken = 卡掉了！
break-unbroken = 这组它答对了，换一组试试。
break-expected-output = 正确答案
break-got-output = 它的输出
break-expected-margin = K
break-got-margin = 它的分差
