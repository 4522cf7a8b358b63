### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
in-file = { $file }：{ $cause }
error-too-large = 超过 { $mib } MiB 的上限
error-too-many-files = 作业最多 { $limit } 份，现在超过了
error-too-many-bots = 现在有 { $found } 个机器人，一场擂台赛最多 { $limit } 个，请分组比赛
error-binary = 不是文本文件
error-encoding = 不是 UTF-8、UTF-16、GBK 或 Big5 编码的文本
error-empty = 里面是空的
error-unopened = 已损坏、被锁定或已加密
error-not-number = “{ $text }”不是数字
error-not-whole = { $text } 不是整数
error-rounded = { $text } 可能被 Excel 缩写过，后几位已经丢了；请写出完整的数字
error-out-of-range =
    { $name ->
        [force] 内力
        [skill] 武艺
        [life] 生命力
        [pick] 所选编号
        [case] 数据组号
        [row] 行号
        [column] 列号
        [count] 数量
       *[other] { $name }{" "}
    }应在 { $min } 到 { $max } 之间，不能是“{ $text }”
error-row-length = 应该有 { $needed } 个数，这里有 { $found } 个
error-overflow = 按这套规则计算，数值会溢出
error-not-rules = 不是擂台的规则文件。规则文件以“leitai-rules 1”开头，接着写游戏名
error-newer-version = 版本“{ $text }”要用更新的擂台才能打开
error-other-game = 这是另一个游戏（{ $text }）的规则
error-unknown-setting = 没有“{ $text }”这项设置
error-bad-choice = { $name } 不能是“{ $text }”，只能从这些里面选：{ $choices }
error-level-fixes = 这一关不能改“{ $name }”
error-not-score = 分数要在 0 到 100 之间，最多两位小数，不能填“{ $text }”
error-step-line = 看不出这一步写的是什么。十九格对决请写成“X 8 100 Z 12 100”，IQ 游戏请写成“IQ 1 ATTACK1 0”
error-student-twice = { $text } 出现了两次；如果名单里有几个班，请分开批改
error-no-student-number = 缺少学号
error-not-moodle-worksheet = Moodle 只认它自己的评分表。请在 Moodle 里打开这次作业，下载评分工作表，再拖到这里当班级名单
error-moodle-scale = Moodle 里这次作业是按等级评的。请改成按分数评，重新下载评分工作表，再拖到这里当班级名单
bad-student-number = “{ $text }”不像学号：学号里要有数字，也可以带字母

## How an input was read

note-title = 第 { $line } 行“{ $text }”当作标题跳过了。
note-skipped-row = 名单第 { $line } 行“{ $text }”没有算作学生。
note-more-titles = 另外跳过了 { $count } 行标题。

## What happened

case-number = 第 { $case } 组

## Marking

verdict-accepted = 正确
verdict-other-reading = 另一种解读
verdict-wrong = 错误
verdict-no-fouls = 没有犯规
verdict-fouled = 有犯规
verdict-unreadable = 无法读取
status-missing = 未交
status-duplicate = 重复提交
status-unlisted = 不在名单中
status-owner-unknown = 待认领
column-student = 学号
column-name = 姓名
column-file = 文件
column-status = 提交情况
column-verdict = 结果
column-score = 得分
column-explanation = 说明
column-comment = 评语
column-failing-input = 出错的输入
column-mistake = 错因
column-students = 人数
difference-differs = 第 { $case } 组的答案不对。
difference-stops-short = 从第 { $case } 组起就没有输出了。
difference-goes-on = 输入里没有第 { $case } 组，程序却输出了它的答案。
expected = 正确输出
got = 你的输出
with-mistake = 这样写错会输出
small-input = 能看出问题的小数据
probe = 想知道是哪一种，就用这组输入再运行一次
parts-at = 从第 { $step } 步开始不一样。
fits =
    { $count ->
        [1] 你的程序很可能错在这里。
       *[other] 你的程序很可能是下面 { $count } 种错法之一。
    }
fits-none = 暂时看不出错在哪。把每一步的结果打印出来，我们逐步对一对。
unexplained = 不属于已知错误
group-topic = 错在“{ $topic }”
group-test = { $test } 的输出不对
group-build = 编译错误
group-crash = 运行时错误
group-time = 超时
group-unset = 变量没赋初值
group-chance = 每次运行答案不一样
group-overflow = 数太大，溢出了
group-files = 没按要求读写文件
or = 或
other-reading-of = 这一点题目没说清楚，你的程序按另一种理解来做了：{ $point }。
uncaught = 这套测试数据查不出：{ $mistake }。
no-fair-case = 按这套规则，找到的数据不是不分胜负，就是题意有歧义。
steps-right = 到第 { $step } 步为止都正确（共 { $length } 步）。
steps-wrong = 最先出错的是第 { $step } 步（第 { $line } 行）：“{ $got }”应该是“{ $expected }”。
steps-beyond = 第 { $step } 步已是最后一步，第 { $line } 行是多余的。

## A class's files

flaw-damaged = 文件损坏了，需要重新交一份。
flaw-encrypted = 文件加了密码，打不开。需要一份不加密的。
flaw-cut-short = 压缩包不完整，可能没下载完。请重新下载。
flaw-other-archive = 这里只能打开普通的 zip。rar、7z 等请先解压。
flaw-too-deep = 压缩包套了太多层，请先解压。
flaw-document = 这是 Word、PDF 或 RTF 文档，请另存为纯文本。
flaw-old-sheet = 这个 .xls 文件无法读取，请另存为 .xlsx 或 CSV。
flaw-picture = 这是图片，不是文本。
flaw-too-large = 文件太大了。
flaw-binary = 这不是文本文件。
flaw-encoding = 文本的编码认不出来，请存成 UTF-8。
verdict-not-judged = 未批改
list-refused = 名单 { $file } 没能用上：{ $cause }
number-taken = { $name } 没有算进来：另一份名单里 { $number } 号是别人。请一个班一个班地批改。
no-answer-file = 交的文件里没有答案。
only-program = 只交了程序，没有答案文件。批改程序请用 leitai judge。
no-program-file = 交的文件里没有这道题的 C、C++ 或 Python 程序。
program-is-split = 这个程序分成了几个文件，擂台只能批单个文件的程序。
perhaps-handed-in = { $file } 可能是这位学生的。
no-dealt-input = 不知道是哪个学号的，也就不知道该用哪份输入来批。
doubt = { $marked } 份答案里错了 { $wrong } 份。
doubt-input = 请先核对：输入（{ $source }）和规则，是发给学生的那一套吗？
doubt-seed = 请先核对：班级种子（{ $seed }）和规则，跟生成输入时的一样吗？
doubt-better-input = 换成 { $file } 里的输入，大多数就对了。
doubt-better-cases = 如果每份输入是 { $cases } 组数据，大多数就对了。
test-without-answer = { $file } 没有配套的答案文件，没有用上。
pack-settings = 分值、时空限制和比较方式，按数据里的{ $judge ->
        [Luogu] 洛谷
       *[other] {" "}{ $judge }{" "}
    }配置。
pack-needs-checker = 这道题要用自己的检查器（Special Judge，见 { $file }），擂台不运行检查器；直接比对答案会错判，这道题请回原来的评测系统评测。
pack-other-kind = 从 { $file } 看，这是交互题、提交答案题或函数题，擂台评不了。
pack-bad-setting = { $file } 里的设置“{ $setting }”，擂台没法照办。
pack-lacks-file = { $file } 里写了测试点 { $name }，可是没有这个文件。
pack-unreadable = { $file } 读不懂，请检查缩进和标点。
pack-old-lemon = { $file } 是旧版 Lemon 的格式。请用 LemonLime 打开，重新保存一次。
too-many-for-hydro = Hydro 一般最多收 100 个文件，时限加起来不能超过 60 秒，也就是最多 { $most } 组；这套数据有 { $count } 组。
