### What the judge says about a place in a student's source. Each has a hint.

## Let pass here, but not by a real judge

source-void-main = main 应该返回 int。
source-void-main-hint = 写成 int main()，最后 return 0;。
source-windows-header = { $text } 只有 Windows 才有，评测机大多是 Linux。
source-windows-header-hint = 提交前删掉这一行，用到它的地方也一起删。
source-windows-function = { $text } 只能在 Windows 上用。
source-windows-function-hint = 改用标准写法，比如 scanf、fopen、getchar。
source-gets = C++ 已经没有 gets 了。
source-gets-hint = 改用 getline 或 fgets。
source-console = { $text } 只在自己电脑上有用，评测机不允许。
source-console-hint = 提交前删掉它。
source-path = 换一台电脑就找不到 { $text } 了。
source-path-hint = 去掉自己电脑上的路径，注意大小写，\ 要写成 /。
source-forgotten-header = 这一行需要 #include <{ $text }>。
source-forgotten-header-hint = 在开头补上。不是每个编译器都会替你加。
source-reads-other-file = 找不到输入文件 { $text }。
source-reads-other-file-hint = 请读 in.txt，或者直接从键盘读。

## It does not build

source-full-width = 这一行的 { $text } 是中文（全角）符号。
source-full-width-hint = 切换到英文输入法，重新打一遍。
source-wide-space = 这一行混进了特殊空格，看着和普通空格一样。
source-wide-space-hint = 删掉空格，用英文输入法重新打。
source-semicolon = 好像漏了分号。
source-semicolon-hint = 看看这一行和上一行的末尾。
source-brace = 大括号不配对。
source-brace-hint = 漏的地方可能在前面很远。把缩进排整齐，看哪一段没收尾。
source-bracket = 括号不配对。
source-bracket-hint = 数数左右括号，再看看是不是漏了逗号。
source-open-quote = 引号只有一半。
source-open-quote-hint = 在同一行补上另一半。
source-undeclared = { $text } 还没声明就用了。
source-undeclared-hint = { $text ->
    [bool] 在 C 里用它，要先写 #include <stdbool.h>。
   *[other] 检查拼写和大小写。大括号里声明的名字出了括号就不能用；库里的名字要先 #include。
}
source-redeclared = { $text } 声明了两次。
source-redeclared-hint = 类型只在第一次写，或者换个名字。
source-no-member = 点号前面的这个变量里，没有叫 { $text } 的成员。
source-no-member-hint = 先检查拼写。如果是自己写的结构体，要把 { $text } 加到定义它的花括号里。
source-needs-arrow = 点号前面是一个指针。
source-needs-arrow-hint = 通过指针取成员要用 ->，比如 p->life。
source-name-taken = { $text } 重名了，多半是标准库里已经有了。
source-name-taken-hint = 换个名字就行。
source-undefined = 调用了 { $text }，却找不到它的定义。
source-undefined-hint = 检查函数名和参数是不是前后一致。
source-missing-header = 找不到头文件 { $text }。
source-missing-header-hint = 检查拼写。自己的代码要全写在这一个文件里。
source-no-main = 程序里没有 main 函数。
source-no-main-hint = 程序从 int main() 开始，看看是不是拼错了。
source-stream-arrows = 箭头的方向可能写反了。
source-stream-arrows-hint = 读入写 cin >> a，输出写 cout << a，一次一个值。
source-char-or-string = 字符和字符串弄混了。
source-char-or-string-hint = 单个字符用单引号，比如 'X'；双引号括起来的是字符串。
source-stray-else = 这个 else 找不到对应的 if。
source-stray-else-hint = 是不是 if (…) 后面多了分号，或者几条语句没加大括号？
source-assignment = 等号左边的东西不能赋值。
source-assignment-hint = 判断相等要写 ==。
source-indentation = 缩进没对齐。
source-indentation-hint = 冒号的下一行要缩进，同一段缩进要一样多。Tab 和空格别混用。
source-colon = 漏了冒号。
source-colon-hint = if、else、for、while、def 这些行的末尾都要有冒号。
source-too-large = 数组开得太大了。
source-too-large-hint = 内存一般只有 256 MB，大约能放 6000 万个 int。算一算到底要多少。
source-error = 编译器看不懂这里。
source-error-hint = 先改第一个错，后面的常常是它引起的。

## It goes wrong as it runs

source-index = { $length ->
    [0] 下标越界了。
   *[other] 下标 { $text } 越界了。
}
source-index-hint = n 个元素的下标是 0 到 n − 1。最大的数据装得下吗？
source-divide-by-zero = 除数是 0。
source-divide-by-zero-hint = 想想 / 或 % 后面的数什么时候会是 0。
source-null-pointer = 程序用了空指针。
source-null-pointer-hint = 文件打开成功了吗？scanf 是不是漏了 &？
source-bad-address = 程序访问了不属于它的内存。
source-bad-address-hint = 查查下标有没有越界，scanf 有没有漏写 &。
source-stack = 栈溢出了。
source-stack-hint = 看看递归是不是停不下来；特别大的数组放到函数外面。
source-long-recursion = 程序超时了，这里的递归非常深。
source-long-recursion-hint = 看看递归会不会停不下来：每调用一次，离结束条件更近了吗？
source-abort = 有一项检查没通过，程序被中止了。
source-abort-hint = 看看 assert，还有传给 at、substr、stoi 的值。
source-exit-status = 程序的返回值是 { $text }，评测机会当成运行出错。
source-exit-status-hint = 正常结束要 return 0。
source-end-of-input = 输入已经读完了，程序还在读。
source-end-of-input-hint = 题目给多少就读多少，最后不要等回车。
source-overflow = 数太大，这个类型存不下了。
source-overflow-hint = 看看有没有赋初值，或者改用 long long。
source-no-return = 函数结束了，却没有返回值。
source-no-return-hint = 每个分支都要有 return；不需要返回值就写成 void。
source-many-digits = 超过 4300 位的整数，Python 默认不让和字符串互相转换。
source-many-digits-hint = 在开头写上 import sys 和 sys.set_int_max_str_digits(0)。
source-no-attribute = 点号前面的对象没有 { $text } 这个属性（AttributeError）。
source-no-attribute-hint = 检查拼写，再看看那个对象是什么类型。如果是自己写的类，要在 __init__ 里给 self.{ $text } 赋值。
source-attribute-of-none = 点号前面的值是 None（AttributeError）。
source-attribute-of-none-hint = 找找它是在哪里赋值的。没写 return 的函数返回 None，sort() 和 append() 也是。
source-depends-on = { $text } 没赋初值就用了，所以结果不确定。
source-depends-on-hint = 函数里的变量和数组不会自动清零，在你的电脑上是 0 只是碰巧。定义时就给它赋值。
source-chance = 同一组输入，你的程序两次运行的答案不一样。
source-chance-hint = 答案用到了随机数或时间。答案只能由输入决定。
source-exception = { $text ->
    [ValueError] 值的格式不是这一行要的（ValueError）。
    [NameError] 名字还没赋值就用了（NameError）。
    [UnboundLocalError] 函数里的变量还没赋值就用了（UnboundLocalError）。
    [TypeError] 值的类型不对（TypeError）。
    [KeyError] 字典里没有这个键（KeyError）。
    [FileNotFoundError] 找不到这个文件（FileNotFoundError）。
   *[other] 程序因为 { $text } 停下了。
}
source-exception-hint = { $text ->
    [ValueError] 看看读到的是什么：是一个数，还是需要 split() 的一整行？
    [NameError] 检查拼写和大小写。
    [UnboundLocalError] 要修改函数外面的变量，先用 global 声明。
    [TypeError] 读进来的是字符串，要用 int() 转成数；/ 的结果总是小数。
    [FileNotFoundError] 输入在 in.txt 里。
   *[other] 逐行运行到这一行，看看它用到的值。
}

## It builds, but is seldom what was meant

source-unset = { $text } 还没赋值就拿来用了。
source-unset-hint = 函数里的变量不会自动从 0 开始，定义时就给它一个初值。
source-assigns = 条件里写的是 =，它会改掉变量的值。
source-assigns-hint = 判断相等要写 ==。
source-only-compares = 这里的 == 只是比较，什么也没改。
source-only-compares-hint = 赋值只写一个 =。
source-wrong-format = 格式里的 % 和后面的值类型对不上。
source-wrong-format-hint = %d 对应 int。scanf 要加 &，printf 不加。
source-empty-body = { $text } (…) 后面多了分号，它到这里就结束了。
source-empty-body-hint = 删掉这个分号，下面的语句才归它管。
source-string-into-char = %s 读的是一整个词，可 { $text } 只装得下一个字符。
source-string-into-char-hint = 读一个字符用 " %c"，或者把它改成数组。
source-slash-n = 写成 /n 是不会换行的。
source-slash-n-hint = 斜杠要反过来：\n。
source-reads-keyboard = 这道题没有输入，不能用 { $text } 去读。
source-reads-keyboard-hint = 所有数据都从题目给的函数里取。

## A limit of ours, which says nothing of the program

source-gcc-only = 程序用了 { $text }，这里的编译器没有，可能是 GCC 独有的。
source-gcc-only-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-unsupported = 程序用到了多线程、别的程序或系统功能，网页里没有这些。
source-unsupported-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-no-memory = 程序要的内存太多，浏览器不肯给。
source-no-memory-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-too-deep = 程序递归太深，浏览器撑不住。
source-too-deep-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-narrow-python = 程序要用 64 位的 Python，网页里的是 32 位。
source-narrow-python-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-no-package = 程序用了 { $text } 库，这里没有装。
source-no-package-hint = 请在装了这个库的电脑上用 leitai judge 来评。
source-no-tool = 这台电脑上没有这种语言的编译器或解释器。
source-no-tool-hint = 装好后加进 PATH 再评。
source-compiler-failed = 这里的编译器没能编完这个程序。
source-compiler-failed-hint = 这不一定是写错了。请到 Linux 上，用 leitai judge 或平时的评测系统来评。
source-stalled = 电脑太忙，程序没能跑完。
source-stalled-hint = 关掉别的程序，再评一次。
