### Sentences of the Code page. What the judge finds is in judge.ftl and source.ftl.

## The editor

code-run = 运行并检查
code-language = 编程语言
code-keys = Ctrl+Enter 运行 · Esc 离开编辑器
code-versions = 历史
code-versions-about = 程序被替换时，旧的会留在这里（只存在这个浏览器里）。
code-starter = 恢复初始代码
code-plain-starter = 还没学结构体？换一份不用它的初始代码
code-bring-back = 恢复
code-replaced = 程序已替换，旧的在“历史”里。
code-too-long = 程序超过了 { $kib } KiB 的上限。
code-not-source = { $name } 不是源代码，请打开 .cpp、.c 或 .py 文件。

## Running

code-tab-check = 结果
code-tab-own = 自定义输入
code-tab-hand = 粘贴输出
code-tab-problem = 题目
code-intro = 写好或粘贴程序，再点“运行并检查”。每次测试只给一组数据。程序只在本机运行，不会上传。
code-loading = 正在准备（只有第一次较慢）…
code-building = 正在编译…
code-running = 正在测试…
code-stop = 停止
code-stopped = 已停止。
code-failed = 擂台自己出错了。请再运行一次，或手动检查。
code-unavailable-missing = 这里不能运行程序：编译器应该在页面旁边的 lab 文件夹里，但找不到 { $detail }。这个文件夹在 leitai.zip 里，请向老师要一份，放到页面旁边。现在可以先用“粘贴输出”。
code-unavailable-browser = 这个浏览器运行不了编译器（{ $detail }）。请在电脑上用新版 Chrome 或 Edge，或者先用“粘贴输出”。
code-stale = 程序改过了，再运行一次吧。下面是上次的结果。

## The result

code-right = 太棒了！全部测试通过。
code-right-own = 这组输入答对了。
code-right-hand = 这几组都对。不过只是抽查，不保证全对。
code-lucky = 这次答对了，不过是碰巧。
code-checklist = 检查项目
code-noted = 这里算通过，但正式评测会判错：
code-also-noted = 这一点正式评测也会判错：
code-exact = 像正式评测一样严格
code-finding = 第 { $number } 处，共 { $count } 处
code-earlier = 上一处
code-later = 下一处
code-probably = 可能的原因：{ $mistake }
code-tool-output = 原始报错
code-go-to = 跳到第 { $line } 行
code-hint = 给我提示
code-next-hint = 再给一个提示
code-example = 出错的最小输入
code-expected = 正确答案
code-nothing = （空）
code-try = 拿这组输入试试
code-open-play = 在“试玩”中打开

## The student's own input

code-run-own = 用这组输入运行
code-wrote = 文件 { $name }
code-save-all = 太长显示不下，下载 { $name }
code-stderr = 错误输出（stderr）
code-not-judged = 输入不合法，没法判对错：{ $cause }
code-not-a-sample = 只有样例才有答案，这组输入的对错要你自己核对。
code-stale-input = 输入改过了，再运行一次吧。这是上次的结果。

## Pasting an output

code-hand-about = 用你平时的编程软件运行程序，一次试一组小数据。
code-hand-library = 先把库文件下载到程序所在的文件夹：C/C++ 用 .h，Python 用 .py。
code-hand-run = 第 { $number } 组：用这组输入运行程序
code-hand-live = 第 { $number } 组：启动程序，把这些全部粘贴进去
code-hand-paste = 粘贴程序的输出
code-hand-back = 上一组
code-hand-again = 重新开始

## The model solution

code-tab-solution = 参考程序
solution-about = 先自己写一写，自己踩过的坑记得最牢。写过之后，再来逐行看老师的写法，画面会跟着程序一起动。
solution-show = 看 { $language } 的写法
pasted-for = 用哪份输入
pasted-for-checks = 擂台出的小数据，一组一组来
pasted-for-input = 作业给的，或者我自己的
paste-log = 想知道从哪一步开始错？每步输出一行再贴进来
paste-needs-number = 每个人的输入都不一样，请先填学号。
code-intro-samples = 写好或粘贴程序，点“运行并检查”，先过一遍样例。
code-right-samples = 样例通过了。老师手里还有别的测试点，自己再造几组数据试试。
code-saved-as-utf8 = 程序里有 { $encoding } 编码存不下的字符，所以 { $name } 改用 UTF-8 保存了。用旧的编辑器打开，中文可能是乱码。
hint-line = 最可疑的是第 { $line } 行：
hint-other-lines = 这行没问题的话，再看{ $lines }。
hint-no-suspect = 没找到可疑的行。逐行看看程序，点一下错的那个值，看它是怎么来的。
hint-confirming = 正在试一处小改动…
hint-no-mend = 在这一行试了一些小改动，都没修好，可能是附近漏了一步，也可能要两行一起改。逐行走到这里，点一点这一行里的值，看它们是怎么来的。
hint-blank = 空格
hint-fill = 把第 { $line } 行的空填对，这组输入就能过：
hint-remove = 第 { $line } 行去掉这部分，这组输入就能过。想想为什么：
hint-move = 把第 { $line } 行的这部分挪到第 { $to } 行旁边，这组输入就能过。该放前面还是后面？
hint-insert = 在第 { $line } 行旁边的空里补一条语句，这组输入就能过：
code-example-test = 出错的那组数据
hint-other-line = 第 { $line } 行
