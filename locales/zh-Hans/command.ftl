### Sentences of the command alone.

## Help

help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-with-choices = { $help }：{ $choices }
help-with-default = { $help }（默认：{ $default }）
help-leitai = 求解、批改和评测擂台的竞赛题。
help-solve = 输出题目的答案
help-check = 批改输出，并指出每份错误输出的错因
help-judge = 在沙箱里用测试数据评测程序
help-tests = 按种子生成测试数据
help-deal = 为每位学生生成专属输入
help-header = 输出交互题的头文件，供 C 或 C++ 程序使用
help-lang = 语言，默认跟随系统
help-help = 显示本帮助
help-version = 显示版本
help-game = 游戏
help-file = 输入文件；省略则读标准输入
help-id = 同时把答案写入 NUMBER.txt（NUMBER 为学号）
help-trace = 在答案之前输出每一步
help-rules = 从网页保存的规则文件
help-input = 发给学生的输入；使用 --dealt 时为班级种子
help-outputs = 学生的作业：文件、文件夹或 zip 压缩包
help-json = 输出 JSON
help-csv = 同时把表格存为 CSV
help-strict = 按别的理解做的也算错
help-roster = 班级名单：CSV、.xlsx、.xls，或每行一个学生
help-page = 网页的地址，用于生成回放链接
help-dealt = 每位学生各有专属输入，此时 INPUT 为班级种子
help-steps = 输出为每步一行；找出最先出错的一步
help-case = 配合 --steps，指定输入中的第几组数据
help-each = 评测这个文件夹或 zip 里的所有程序
help-source = 要编译并评测的 C、C++ 或 Python 文件
help-exact = 正式评测不接受的写法一律判错，比如提示语、Windows 头文件
help-memory-limit = 每个测试点的内存（MiB），仅限 Linux（默认按数据里的配置，否则 256）
help-build = 配合 --each，把 {"{"}src{"}"} 编译为 {"{"}exe{"}"} 的命令
help-program = 程序及其参数；配合 --each 时可使用 {"{"}src{"}"} 和 {"{"}exe{"}"}
help-time-limit = 每个测试点的 CPU 时间（毫秒）（默认按数据里的配置，否则 2000）
help-output-limit = 每个测试点的输出上限（KiB），至少是标准答案的两倍（默认：1024）
help-seed = 测试数据的种子
help-count = 数据组数，1 到 100；不足以查出所有错误时会自动增加。交互题的组数是固定的
help-any-reading = 允许不分胜负或题意有歧义的数据
help-format = 测试数据用于哪种评测系统
help-save = 把头文件存到当前文件夹，而不是输出到屏幕
help-out = 新文件夹，或以 .zip 结尾的新文件
help-class-seed = 任意文本；批改时要用，请妥善保存
help-latest = 一个学生交了几份时，只批最新的一份
help-cases = 每份输入有几组数据，不写就是 1；批改时要写同样的数
help-tests-folder = 用于 custom：测试数据的文件夹或 zip，可以是成对的文件，也可以是 Hydro、洛谷、LemonLime、Kattis 的格式
help-problem = 数据里有几道题时，评哪一道
help-files = 像 CSP 那样，程序必须读 NAME.in、写 NAME.out
help-no-sandbox = 不用沙箱，程序拥有你的全部权限。只用于你读过的代码

## Usage errors

usage-hint = 用“leitai --help”或“leitai COMMAND --help”查看用法。
usage-no-command = 请指定命令：solve、check、judge、tests、deal 或 header
usage-unknown = 此处不应出现“{ $arg }”
usage-missing = 缺少：{ $arg }
usage-conflict = { $arg } 不能与 { $other } 同时使用
usage-no-value = { $arg } 需要一个值
usage-bad-value = “{ $value }”不是 { $arg } 的有效值
placeholder-without-each = 有 --each 时才能用 {"{"}src{"}"} 和 {"{"}exe{"}"}。只评测一个程序的话，直接写它的文件名
run-lacks-source = -- 后面的命令没有用到学生的文件。请用 {"{"}src{"}"} 代表它，例如 python3 {"{"}src{"}"}；用 --build 编译过的写 {"{"}exe{"}"}
build-lacks-source = --build 里漏了 {"{"}src{"}"}，编译器不知道该编译哪个文件。可以这样写：g++ {"{"}src{"}"} -o {"{"}exe{"}"}
build-lacks-executable = 要运行 {"{"}exe{"}"}，得先用 --build 把它编译出来，例如 g++ {"{"}src{"}"} -o {"{"}exe{"}"}
sources-are-not-programs = 这些文件都不是 C、C++ 或 Python 程序，也不能直接运行；请用 --build 编译，或者写上解释器，例如：-- node {"{"}src{"}"}
no-such-program = 找不到这个程序。看看名字有没有写错，是不是还没安装
no-such-script = 找不到这个文件。看看文件名有没有写错，是不是放在别的文件夹里
not-a-program = 这个文件不能直接运行。请先编译或加上执行权限；如果是脚本，在前面写上解释器
game-has-no-rules = { $game } 的规则在这里不能改，请去掉 --rules
interactive-plain-only = { $game } 是交互题，测试数据只支持 --format plain

## Flags that do nothing

unused-without = 没有加 { $other }，所以 { $flag } 不起作用。
unused-with = 加了 { $other } 以后，{ $flag } 不起作用。
unused-for-game = { $game } 用不到 { $flag }，加不加都一样。
unused-in-table = 表格里没有回放链接，所以 { $flag } 不起作用。想要链接，可以一次只批改一份，或者加上 --json。

## Files

standard-input = 标准输入
io-not-found = 不存在
io-denied = 没有权限
io-folder = 这是文件夹
io-other = 无法使用（{ $reason }）
cannot-print = 无法输出（{ $reason }）
interrupted = 已中断
noted = 注意：{ $note }
wrote = 已写入 { $file }。
wrote-files = 已向 { $path } 写入 { $count } 个文件。
out-taken = { $path } 已有内容，请指定新的或空的位置
would-replace-input = 这次还要读 { $path }，存到这里会把它覆盖掉。请换个文件名
would-replace-other = { $path } 已经存在，它不是本命令写的表格，或者后来加过列；请换个文件名
header-edited = 这个文件好像改过，所以没有覆盖。想要一份新的，请先把它移走
no-files = { $folder } 中没有可批改的文件
skipped-table = { $file } 是成绩表，不是作业，已跳过。
empty-roster = 名单 { $file } 是空的，一个学生也没有。
missing-student = { $number } 未交。
list-found = 用 { $file } 作为班级名单。
list-skipped = 跳过 { $file }：这是一份名单，而 --roster 已经指定了名单。
rival-hand-ins = { $number } 交了不止一份，以 { $counted } 为准；不算的有：{ $others }。
owner-perhaps = { $file } 是谁的？可能是 { $students }。请改一下文件名，只留正确的学号。
owner-unknown = { $file } 是谁的？请让文件名里只有本人的学号，或者用 --roster 给出含有此人的名单。
attachments-left = 另有 { $count } 个文件不在批改之列：{ $files }
dealt-several = 每份输入有多组数据，程序要一直读到文件末尾，请告诉学生。
tests-need-custom = { $flag } 用于自己出的题；题目名请写“{ $game }”
several-problems = 数据里有好几道题（{ $names }）；请用 --problem 选一道
no-own-tests = 没找到测试数据；每组要有两个文件，如 1.in 和 1.out

## Judging

score = 得分：{ $points } / 100
judged-probably = 可能是：{ $mistake }
judged-hint = 提示：{ $hint }
no-compiler = 没找到能用的 { $language ->
        [c] C 编译器
        [cpp] C++ 编译器
       *[python] Python 3
    }（试过：{ $names }）。装好并加入 PATH 之后，才能评测这种语言的文件。
some-not-judged = 有 { $count } 份程序在这里没法评，原因见上
no-sandbox = 这个系统没有沙箱（需要 Linux 5.13 以上并开启 Landlock），学生的程序能偷看答案、改动你的文件。请改用网页批改，网页自带沙箱；如果每份程序你都读过，可以加 --no-sandbox
unsandboxed = 这个系统没有沙箱，程序将拥有你的全部权限。
build-too-slow = 编译超过 { $seconds } 秒，已中止。
crashed-without-file = 程序每次运行都出错，命令里的“{ $file }”也找不到。如果要用到这个文件，看看名字有没有写错，是不是放在别的文件夹里。
judge-line = 出错处：“{ $line }”
replay-link = 回放：{ $link }

## Copies

copies-found = 下面这些程序很像。像不等于抄，分数也不受影响，请把两份放在一起看看。
copies-other = 与谁相似
copies-share = 相同部分
copies-longest = 最长的一段（行号）
