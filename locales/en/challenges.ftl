### What Code shows after a pass.

subtask-name = Subtask { $number } · N ≤ { $n }
subtask-score = { $earned } / { $points }
what-next = What next?
challenge-leave = Back

## Breaking a wrong program

break-open = Break a program ({ $broken }/{ $count })
break-title = Break program { $number } of { $count }
break-task = This program passes the sample, but it is wrong. Find an input that shows it.
break-all-done = You have broken them all. Test your own programs as hard as this.
break-input = Your input
break-try = Try it
break-next = Next program
break-broken = You broke it!
break-unbroken = It gets this one right. Try another.
break-expected-output = Right answer
break-got-output = It prints
break-expected-margin = K
break-got-margin = Its margin
