### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 列：{ $cause }
in-file = { $file }：{ $cause }
error-too-large = 超过 { $mib } MiB 的上限
error-too-many-files = 作业超过 { $limit } 份的上限
error-binary = 不是文本文件
error-encoding = 不是 UTF-8、UTF-16、GBK 或 Big5 编码的文本
error-empty = 内容为空
error-unopened = 已损坏、被锁定或已加密
error-not-number = “{ $text }”不是数字
error-not-whole = { $text } 不是整数
error-rounded = { $text } 可能经过四舍五入，请写出完整的数
error-out-of-range =
    { $name ->
        [force] 内力
        [skill] 武艺
        [life] 生命力
        [pick] 所选的数
        [case] 数据组号
        [row] 行号
        [column] 列号
        [count] 数量
       *[other] { $name }{" "}
    }应在 { $min } 到 { $max } 之间，不能是“{ $text }”
error-row-length = 应有 { $needed } 个数，实有 { $found } 个
error-overflow = 按这套规则计算，数值会溢出
error-not-rules = 不是擂台的规则文件；规则文件以“leitai-rules 1”开头，随后写明游戏
error-newer-version = 版本“{ $text }”需要更新版的擂台
error-other-game = 这是另一个游戏（{ $text }）的规则
error-unknown-setting = 没有“{ $text }”这项设置
error-bad-choice = { $name } 不能是“{ $text }”，可选值为 { $choices }
error-step-line = 不是一步的记录；对决请写成“X 8 100 Z 12 100”，IQ 游戏请写成“IQ 1 ATTACK1 0”
error-student-twice = { $text } 在名单中出现了两次
error-no-student-number = 缺少学号
bad-student-number = “{ $text }”不是学号；学号须含数字，可带字母

## How an input was read

note-title = 第 { $line } 行视为标题，已跳过：“{ $text }”。
note-more-titles = 另外跳过了 { $count } 行标题。

## What happened

case-number = 第 { $case } 组

## Marking

verdict-accepted = 正确
verdict-other-reading = 另一种解读
verdict-wrong = 错误
verdict-unreadable = 无法读取
status-missing = 未交
status-duplicate = 重复提交
status-unlisted = 不在名单中
column-student = 学号
column-name = 姓名
column-file = 文件
column-status = 提交情况
column-verdict = 结果
column-score = 得分
column-explanation = 说明
column-mistake = 错因
column-certain = 人数
column-possible = 疑似
difference-differs = 第 { $case } 组的答案与预期不符。
difference-stops-short = 输出在第 { $case } 组之前就结束了。
difference-goes-on = 输出中有第 { $case } 组的答案，但输入中没有这一组。
expected = 预期输出
got = 你的输出
with-mistake = 犯此错误时的输出
small-input = 能暴露问题的小数据
probe = 要区分它们，请用这组输入运行程序
parts-at = 从第 { $step } 步起出现分歧。
fits =
    { $count ->
        [1] 你的程序很可能错在这里。
       *[other] 你的程序很可能是下面 { $count } 种错法之一。
    }
fits-none = 暂时看不出错在哪。把每一步的结果打印出来，我们逐步对一对。
unexplained = 不属于已知错误
or = 或
other-reading-of = 这一点题目没说清楚，你的程序按另一种理解来做了：{ $point }。
uncaught = 这套测试数据查不出：{ $mistake }。
no-fair-case = 按这套规则，找到的数据不是没分出胜负，就是题意有争议。
steps-right = 到第 { $step } 步为止都正确（共 { $length } 步）。
steps-wrong = 最先出错的是第 { $step } 步（第 { $line } 行）：“{ $got }”应为“{ $expected }”。
steps-beyond = 第 { $step } 步已是最后一步，第 { $line } 行是多余的。
