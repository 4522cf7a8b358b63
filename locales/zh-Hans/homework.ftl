### The Homework page.

## The assignment, one answer and test sets

assignment = 这次的作业
game = 题目
homework-private = 这里的东西都不会上传，只留在这台电脑上。
rules-own = 规则：按原题。
rules-from-playground = 用我在游戏里改好的规则
strict = 按别的理解做的也算错
mode-one = 单份答案
mode-steps = 逐步检查
mode-class = 全班批改
mode-tests = 测试数据
check = 检查
not-checked = 改过了，还没重新检查。
input-not-in-use = 这份输入还没生效，请点“用这份输入”。
output-text = 程序的输出
which-case = 第几组
with-reading = 按这种理解会输出
another-interpretation = 另一种理解
copy-input = 复制这组输入
replay-parting = 看第一处不同（第 { $step } 步）
replay-small = 看这组小数据
replay-right = 看正确的过程
replay-step = 看第 { $step } 步
class-drop = 把学生的答案或程序拖到这里：文件、文件夹、平台导出的 zip 都行。in.txt 和班级名单可以一起拖进来。
class-files = 添加文件或 zip
class-folder = 添加文件夹
class-clear = 清空作业
marked-on-old-input = 你刚写的输入还没生效，下面仍是按上面这份输入批的。
hand-ins-cleared = 作业已清空。
roster = 班级名单
roster-count = 班级名单（{ $count } 人）
roster-text = 学号和姓名：每行一人，也可以从 Excel 直接粘贴
roster-replaced = 班级名单已换成新的。
dealt = 每个学生的输入都不一样
dealt-help = 每份输入由这个种子和学号算出来，批改时要用同一个种子。有了班级名单才能下载。
class-seed = 班级种子
deal-download = 下载全班的输入
deal-look-up = 你的学号
save-marks = 导出成绩（CSV）
show-more = 显示更多（还有 { $count } 条）
format = 用于
format-plain = 通用（1.in、1.out……）
format-hydro = Hydro
format-luogu = 洛谷
tests-about = 按这里选的规则生成一套测试数据，专门卡学生常犯的错。
tests-fair = 去掉不分胜负或题意有歧义的数据
tests-untried = 这种格式是照该评测系统的文档做的，还没真正传上去试过。
tests-download = 下载测试数据
header-download = 下载 { $name }
game-custom = 自己出的题
input-use = 用这份输入
roster-open = 打开名单（.xlsx 或 CSV）
dealt-cases = 每份几组
homework-back = 返回
assignment-opened = 已打开这次作业的设置。
marks-opened = 已打开保存的批改记录。

## Handing out

mode-out = 布置作业
out-title = 作业名称
out-note = 要对学生说的话，比如截止时间
out-sheet = 查看、打印作业单
out-sheet-about = 上面有题目、你定的规则、输入，以及要交什么。
out-copy = 保存学生版
out-copy-about = 打开就是这张作业单，不含参考程序和名单。把它和 lab 文件夹一起放进共享文件夹，不要放 index.html。
out-file = 保存作业设置
out-file-about = 自己留着：题目、规则、输入或种子、名单都在里面。换一台电脑批改时，把它拖进来就行。
out-honest = 任何一份擂台都能算出答案，专属输入也不例外。光看答案文件，看不出是不是学生自己做的，要看就得收程序。
out-has-class = “全班批改”里还有这道题的作业，改了这里的设置，它们也会跟着重批。要布置新作业，请先保存批改记录，再清空作业。
out-too-large = 这份输入太长，放不进学生版，请换一份短一些的。
sheet-hand-in = 要交什么
sheet-program = 你的程序：C、C++ 或 Python，写在一个文件里，用自己的学号命名，如 15010101.cpp。
sheet-answer = 再用你的输入运行一遍，把输出存成纯文本一起交，如 15010101.txt。
sheet-input = 你的输入
sheet-dealt = 每个人的输入都不一样。你的那份是以你的学号命名的文件夹里的 in.txt，也可以在老师发的页面里输入学号查询。（班级种子：{ $seed }）
sheet-cases = 输入里连着有 { $count } 组数据。程序要一直读到文件结束，每组都输出答案。

## Marking a class

class-drop-programs = 把学生的程序拖到这里：文件、文件夹、平台导出的 zip 都行。班级名单可以一起拖进来。
class-drop-custom = 把测试数据（1.in、1.out……）、学生的程序和班级名单拖到这里，文件、文件夹、zip 都行。
class-kept = 这道题的作业、名单和批改记录都存在这个浏览器里。用的是公用电脑，走之前请清除。
class-erase = 全部清除
class-erased = 作业、名单和批改记录都已清除。
class-unstored = 这个浏览器存不下批改记录，离开前请点“保存批改记录”。
in-use-input = 按这份输入批改答案。来源：{ $source }
in-use-seed = 每份答案按学生各自的输入批改，班级种子是 { $seed }。
in-use-programs = 程序在浏览器里运行，用的是擂台自带的测试数据，碰不到你电脑上的文件。
in-use-tests = 共 { $count } 组测试数据，来源：{ $source }。比较时不计行末空格。
origin-sample = 题目的样例，因为你还没给输入
origin-typed = 你填写的，或链接里带的
input-found = { $file } 里是另一份输入，没有采用。
input-use-that = 就用它
tests-wanted = 还没有测试数据。请拖进来：1.in 配 1.out（或 1.ans），依此类推。
tests-replaced = 测试数据已换成新的。
test-refused = 测试数据 { $file } 用不了，所以先不批改。{ $cause }
doubt-programs = 没有一个程序是对的。请先核对：题目和规则，是布置给学生的那一套吗？
doubt-tests = 没有一个程序是对的。请先核对：这些测试数据和答案，是这道题的吗？
prefers = 答案和程序都交了的，批改
prefers-answers = 答案文件
prefers-programs = 程序
marking-progress = 已批 { $done } 个程序，共 { $count } 个
marking-resume = 继续批改
marking-missing = 批改程序要用到本页面旁边的 lab 文件夹，现在找不到 { $detail }。
marking-browser = 这个浏览器运行不了程序，请换个新一些的。（{ $detail }）
marking-broke = 运行时擂台自己出了问题，不是学生的错。（{ $detail }）
status-waiting = 等待批改
status-asked = 待认领
groups = 错在哪里
group-topic = 错在“{ $topic }”
group-test = { $test } 的输出不对
group-shown = 只显示：{ $name }。
group-all = 显示全班
owners-asked = 有 { $count } 份作业认不出是谁的，排在最前面，请指定学生。
owner-ask = 这是谁的？
owner-nobody = 不是作业，不批
owner-number = 这是谁的？填学号
owner-give = 确定
rivals = 交了 { $count } 份，以这份为准：
attachments = （另有 { $count } 个文件）
column-comment = 评语
score-was = 原为 { $score }
left-out = 没有批改的文件（{ $count } 个）
left-out-undo = 放进表里
student-files = 交来的文件（{ $count } 个）
student-earlier = 上一个学生
student-later = 下一个学生
student-leave-out = 这份不批
student-stop-stepping = 退出逐行
file-counts = 批的是这个
file-mark = 改批这个

## Handing back

save-class = 保存批改记录
slips = 反馈单
slips-save = 每人存一个文件
slips-waiting = 还有 { $count } 个程序没批完，暂时没有反馈单。
slip-score = { $score } 分
slip-comment = 老师的话
slip-input = 试试这组输入
slip-hint = 提示
slip-follow = 在擂台里运行这组输入，让你的程序每走一步都输出一次，找到第一处不一样的地方。
slip-link = 想看回放，打开这个链接，或者把它粘贴到擂台的“分享”里：
review-make = 生成讲评课
review-title = 讲评：{ $title }
review-heading = 常见错误 { $number }：{ $name }
review-count = { $all } 份作业里有 { $count } 份错在这里。
review-question = 接下来应该怎样？
review-example = 用自己的程序试试这组输入：
    { $input }
    应该输出：
    { $expected }
