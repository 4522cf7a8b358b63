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
source-index-hint = n 个元素的下标是 0 到 n − 1。下标最大能到多少，装得下吗？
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

change-whole-division = { $quotient ->
    [none] { $text } 是整除，小数部分在这一步就没了，而题目要到最后才取整。
   *[other] { $text } 是整除，结果是 { $quotient }，小数部分没了。
}
change-true-division = Python 的 / 算出来总是小数，连 6 / 2 也是 3.0。
change-rounding = { $text } 会进位，7.6 变成 8。这里要的是直接舍去小数。
change-whole-variable = { $text } 只能存整数，小数一存进去就没了。
change-narrow-type = { $text } 的类型太小，数存不准。
change-short-array = { $text } 开小了，这组数据放不下，多出来的会写到别的变量上。
change-by-value = { $language ->
    [c] 函数拿到的 { $text } 只是一份副本：副本变了，原来的没变。可以传地址，或者把新值 return 回去。
   *[other] 函数拿到的 { $text } 只是一份副本：副本变了，原来的没变。
}
change-falls-through = case 不会自己结束。没有 break，程序会接着执行下一个 case。
change-bare-or = “或”的两边各是一个条件。单独一个 { $text } 总算作真，所以整个条件永远成立。
change-chained-comparison = 比较不能连着写。{ $text } 会先把左半边算成 0 或 1，再拿它去比。
change-digit = { $text } 还是字符。'1' 当数用是 49，不是 1。
change-text-for-number = { $text } 还是字符串，'1' 和 1 不是一回事。
change-assigns = 一个 = 不是比较，是赋值：变量被改掉了，条件也就成了那个值。
change-only-compares = == 只是问两边等不等，什么也不会改。
change-empty-body = 单独一个分号也是一条语句。if 或循环到它就结束了，管不到后面。
change-missing-braces = 不加大括号，if 和循环只管一条语句。这一句不管怎么缩进都在外面。
change-reads-line-end = %c 见什么读什么，空格和上一行的换行也会被读进来。
change-no-address = scanf 要的是 { $text } 的地址，这里给的却是它的值。
change-not-called = 这里只写了 { $text } 的名字，并没有调用它。
change-not-global = 在函数里给名字赋值，得到的是函数自己的变量。这里的 { $text } 和外面的不是同一个。
change-unset = { $text } 一开始不是 0，而是内存里残留的乱数。
change-not-else = 前一个 if 成立之后，这个 if 照样还会再判断一次。
change-only-else = 跟在 else 后面，前一个条件一成立，这个就不判断了。会不会两个都要做？
change-boundary = 两边正好相等的时候，应该怎样？
change-comparison = 把这个比较读出来，再读一遍规则，问的是同一件事吗？
change-logic = 这里是两个条件都要成立，还是有一个就行？
change-operator = 把这一行手算一遍，它的算法和规则不一样。
change-brackets = 这一行先算哪个、后算哪个，和规则不一样。
change-number = 对着题目，把这一行的每个数核对一遍。
change-name = 核对这一行的每个变量：是你想用的那个吗？位置对吗？
change-text = 把这一行引号里的内容一个字一个字对一遍。
change-more-conditions = 这一行少考虑了一种情况：还有什么时候该做，或者不该做？
change-fewer-conditions = 这个条件里有一部分是规则没有的。
change-fixed-condition = 在这组输入上，这个条件把程序带错了路。
change-offset = 这一行有个值差了 1。是从 0 数起，还是从 1 数起？
change-removal = 这一行做了规则在这里没要求的事。
change-move = 这一步没错，做的时机不对。什么该在它前面，什么该在它后面？
change-branch-order = 这几个条件可能同时成立，程序只认排在前面的。该谁在前？
change-insertion = 这一行前后少了一条语句。这个时候还有什么要跟着变？
change-runs-once = do … while 先做再判断，所以一次都不该做的时候，它也会做一次。
change-block-move = { change-move }
change-update = { change-insertion }
change-not-repeated = if 最多只做一次。这里做一次一定够吗？
change-strcmp = 两个字符串相同时，{ $text } 返回的是 0，而 0 算作假。
change-shared-list = 这样写并没有造出新的列表，用的还是同一个：改一处，处处都跟着变。
change-never-updated = 循环里用 { $text } 来判断，可它从头到尾都没变过。
change-worked-out-once = { $text } 只在这里算了一次。后来别的值变了，它不会自己跟着变。
change-pointer-moved = { $text } 挪动的是指针，它指向的那个值并没有变。
source-no-choose = 没有找到带四个参数的 choose 函数。
source-no-choose-hint = 机器人不用写 main。照模板保留 choose(turn, mine, theirs, their_last)，再查查拼写。
source-never-ready = 还没轮到调用 choose，程序就退出了，或者用完了时间、内存。
source-never-ready-hint = 看看 choose 外面有没有循环，或者特别大的数组。
