### What the judge tells a student. The page and the command both use it.

## Verdicts

verdict-crash = 运行时错误
verdict-time-limit = 超时
verdict-output-limit = 输出超限
verdict-early-exit = 游戏没结束就退出
verdict-build-failed = 编译错误
verdict-memory-limit = 内存超限

## The checklist

topic-input = 读入
topic-output = 输出
topic-choice = 怎么选
topic-build = 编译
topic-crash = 运行时错误
topic-time = 时间
topic-unset = 没赋初值
topic-chance = 答案不稳定
topic-overflow = 数值溢出
topic-files = 文件读写
topic-unjudged = 没法评
rung-unknown = 还没查
rung-passed = 通过
rung-sampled = 抽查没发现问题
rung-noted = 通过，但有提醒
rung-failed = 不对

## Runs that give no answer

found-time = 程序超时了。
found-flood = 程序输出个不停。
found-memory = 程序用的内存太多了。
found-crash = 程序跑到一半崩溃了。
found-no-output = 程序什么都没输出就结束了。
found-no-answer = 输出格式不对，读不出答案。
suspicion = 看看第 { $line } 行：{ $slip }
hint-several-1 = 答案只输出一次。游戏一结束，就该跳出循环。
found-several-answers = 程序输出了不止一份答案。
found-other-answer = 程序的答案不对。
found-mixed-readings = 同一条规则，程序前后的理解不一样。
hint-time-1 = 看看有没有死循环：循环变量在变吗？输入读完了会停吗？
hint-time-2 = 小数据也卡住，就是有循环停不下来；只有大数据超时，那是太慢了，找找哪些东西在反复算。
hint-memory-1 = 看看是不是数组开得太大，或者在死循环里不停地加元素。
hint-crash-1 = 查一查：下标有没有越界，scanf 有没有漏写 &，文件有没有打开成功。
hint-output-1 = 最后只输出一次，格式照着样例来，一个字都别差。
hint-silent-1 = 别的输入都有输出。拿这组数据手算一遍，看程序在哪里输出、在哪里退出。
hint-answer-1 = 让程序每走一步输出一行，和擂台的过程对一对，看哪一步先不一样。

## A right answer in the wrong form

format-spacing = 空格或换行和样例不一样。
format-case = 大小写和样例不一样。
format-order = 两行的先后顺序和样例不一样。
format-extra = 除了答案，程序还输出了提示语之类的东西。
format-decimal = 整数带上了小数点，比如 10.0。
format-other = 答案的写法和样例不一样。

## A teacher's own problem

test-named = 出错的是 { $test } 这组数据。
found-line-differs = { $test }：输出的第 { $line } 行应该是“{ $expected }”，你的程序输出了“{ $got }”。
found-line-missing = { $test }：少了第 { $line } 行，这一行应该是“{ $expected }”。
found-line-extra = { $test }：多输出了第 { $line } 行“{ $got }”。
hint-line-1 = 先用这组输入手算一遍，看程序从哪里开始和你算的不一样。输出要一字不差，不要带提示语。
found-no-answer-file = 测试点 { $test }：程序没有生成 { $name }。
found-no-input-file = 输入在 { $name } 里，程序却没有读这个文件。
found-other-input-file = 找不到输入文件 { $opened }。这道题要读 { $name }。
hint-files = 这道题要用文件输入输出，先核对文件名（注意大小写）。{ $language ->
    [python] 每个文件都要用 open() 打开，直接 input()、print() 是不行的。
   *[other] 每个文件都要 freopen，看看是漏写了，还是被注释掉了。
}
