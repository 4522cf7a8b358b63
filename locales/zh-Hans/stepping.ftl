### Stepping through a program line by line, in Code and in lessons.

lines-step = 逐行看我的程序
lines-close = 回去改程序
lines-following = 正在逐行记录……
line-back = 后退一行
line-next = 运行一行
lines-after = 第 { $line } 行运行之后
lines-stopped = 程序停在了第 { $line } 行
lines-calling = 第 { $line } 行要调用 { $name }
lines-click = 点哪行就运行到哪行
lines-of-step = ● { $counter }运行过的行
lines-of-start = ● 开局之前运行过的行
lines-of-end = ● 最后一步之后运行的行
lines-of-loop = ● 反复运行的行
lines-never = 用这组输入，第 { $line } 行一次也没有运行。
lines-variables = 变量
lines-in = { $name } 函数中
lines-caller = { $name } 停在第 { $line } 行等着
lines-globals = 全局变量
lines-more-calls = ……中间还有 { $count } 层调用
lines-printed = 已输出
lines-items = …共 { $count } 个
lines-covered = （被里层的 { $name } 遮住了）
lines-unset = 表示还没有赋值
lines-hidden = { $type ->
    [freed] 指向已释放的内存
    [none] 无法显示
   *[other] { $type }，无法显示
}
lines-read-unset = 第 { $line } 行用到了 { $name }，可是还没给它赋过值，里面只是内存里残留的数。
lines-go-there = 去看看
lines-waiting = 正在读取变量……
lines-lost = 这个程序每次运行的过程不一样，所以这里的变量无法显示。
lines-cut = 运行了 { $count } 行，程序还没结束，只能看到这里为止。
lines-stuck = 运行了 { $count } 行，程序还在第 { $lines } 行打转。看一看：循环离结束越来越近了吗？
lines-busy = 这一局程序一共运行了 { $count } 行，其中 { $percent }% 花在第 { $lines } 行。
lines-no-steps = 看不出这个程序的哪些行对应游戏的哪一步，所以画面不会跟着动。仍然可以逐行查看。
lines-several-loops = 有几个循环都像是在模拟游戏，画面跟随第 { $line } 行的循环。
lines-unavailable = 这里不能运行程序（{ $detail }）。需要把 leitai.zip 里的 lab 文件夹放在本页面旁边，并使用较新的浏览器。
lines-not-built = 程序没有通过编译。第 { $line } 行：{ $cause }
lines-unfollowed = 这个程序没法逐行看：它一行也没运行，或者某一行耗时太久、直接中断了程序。
lines-too-many = 用这组输入，程序要运行 { $most } 行以上。请换一组小一点的输入。
lines-unset-found = 第 { $line } 行用到 { $name } 时，它还没有赋值。
lines-failed = 擂台自己出错了（{ $detail }），请再试一次。
lines-step-students = 逐行查看
suspects = 可疑的行：
suspect-line = 第 { $line } 行
suspects-looking = 正在找可疑的行…
suspects-none = 没找到可疑的行。

## Where a value came from, and why a line did or did not run.

origin-title = 代入数值后的这一行
origin-invitation = 点一个值，看看它是从哪儿来的。
origin-searching = 正在往回找……
origin-fill-in = 把数值代入这一行
origin-back = 上一处
origin-output = 输出
origin-set = { $name } 的值来自第 { $line } 行。
origin-printed = { $name } 是第 { $line } 行输出的。
origin-never-set = 没找到给 { $name } 赋值的行。
origin-input = 从输入读进来的
origin-prints = 输出 { $text }
origin-outcome = { $outcome ->
    [true] 成立
    [false] 不成立
   *[over] 取完了
}
origin-because = 运行到这里，是因为第 { $line } 行：{ $outcome ->
    [true] { $condition } 成立
    [false] { $condition } 不成立
    [over] { $condition } 取完了
   *[other] { $condition }
}
origin-because-called = 运行到这里，是因为调用了 { $name }
origin-allowed = 第 { $asked } 行会运行，是因为第 { $line } 行。
origin-not-run = { $when ->
    [step] 这一步没运行第 { $asked } 行，原因在第 { $line } 行。
   *[never] 第 { $asked } 行一次也没运行，原因在第 { $line } 行。
}
origin-not-called = { $when ->
    [step] 这一步没调用 { $name }，所以没运行第 { $asked } 行。原因在第 { $line } 行。
   *[never] 一直没调用 { $name }，所以没运行第 { $asked } 行。原因在第 { $line } 行。
}
origin-uncalled = 程序里没有调用 { $name }，所以那一行不会运行。
origin-next-time = 看它下一次运行
origin-last-time = 看它上一次运行
origin-unknown = 在这个程序里查不出来。
origin-changed = { $name } 最后一次改动在第 { $line } 行。想追其中某一项，就点下面变量里的那一项。
origin-output-to-come = 最终输出
origin-not-in-game = 这一局里没有运行那一行。
origin-set-before-game = 这一局里没找到给 { $name } 赋值的行。它是裁判传进来的，或者开局前就有了。
