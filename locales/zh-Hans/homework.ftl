### The Homework page.

## The assignment, one answer and test sets

assignment = 这次的作业
game = 题目
homework-private = 这里的东西都不会上传，只留在这台电脑上。
rules-own = 规则：按原题。
rules-change = 修改规则
rules-file = 导入规则文件
strict = 按别的理解做的也算错
mode-class = 批改
mode-tests = 给在线评测用的测试数据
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
class-clear = 清空交来的文件
marked-on-old-input = 你刚写的输入还没生效，下面仍是按上面这份输入批的。
hand-ins-cleared = 交来的文件连同分数、评语，都放进回收站了。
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
roster-open = 打开名单（Excel 或 CSV）
dealt-cases = 每份几组
homework-back = 返回
assignment-opened = 已打开这次作业的设置。
marks-opened = 已打开保存的批改记录。

## Handing out

mode-out = 布置
out-title = 作业名称
out-note = 要对学生说的话
out-sheet = 查看、打印作业单
out-sheet-about = 上面有题目和要交什么。在作业单上点“分享”，可以得到发给学生的链接。
out-honest = 学生用擂台也能直接算出答案，专属输入也不例外。要确认是不是独立完成的，请收源程序。
out-has-class = 这份作业已经有人交了，改题目、输入或规则会重新批改。要布置下一次的，请回讲台新建作业。
out-too-large = 这份输入太长，放不进学生包，请换一份短一些的。
sheet-hand-in = 要交什么
sheet-program = 你的程序：C、C++ 或 Python，写在一个文件里，用学号命名，如 15010101.cpp。点“交作业”会自动起好名字。
sheet-answer = 如果老师还要输出结果，把它贴到“编程 → 粘贴输出”里，“交作业”时就能一起保存，如 15010101.txt。
sheet-input = 你的输入
sheet-dealt = 每个人的输入都不一样。打开老师发的页面，填上学号就能看到自己的。（班级种子：{ $seed }）
sheet-cases = 输入里连着有 { $count } 组数据。程序要一直读到文件结束，每组都输出答案。

## Marking a class

class-drop-programs = 把学生的程序拖到这里：文件、文件夹、平台导出的 zip 都行。班级名单可以一起拖进来。
class-drop-custom = 把测试数据（1.in、1.out……）、学生的程序和班级名单拖到这里，文件、文件夹、zip 都行。
in-use-input = 按这份输入批改答案。来源：{ $source }
in-use-seed = 每份答案按学生各自的输入批改，班级种子是 { $seed }。
in-use-programs = 程序在浏览器里运行，碰不到你电脑上的文件。按通过的测试点给分。
in-use-tests = 共 { $count } 组测试数据，来源：{ $source }。
in-use-plain-tests = 比较时不计行末空格。
in-use-input-file = 必须从 { $name } 读入。
in-use-output-file = 必须输出到 { $name }。
file-name-required = 输入输出文件名（同 CSP，可不填）
file-name-example = 如 seat，即 seat.in 和 seat.out
file-name-refused = 只写文件名，如 seat，不要带文件夹。
pack-refused = 这份数据没法批改。{ $cause }
origin-sample = 题目的样例
origin-typed = 你填写的，或链接里带的
input-found = { $file } 里是另一份输入，没有采用。
input-use-that = 就用它
tests-wanted = 还没有测试数据。请拖进来：1.in 配 1.out（或 1.ans），依此类推。
tests-replaced = 测试数据已换成新的。
test-refused = 测试数据 { $file } 用不了，所以先不批改。{ $cause }
doubt-programs = 没有一个程序是对的。请先核对：题目和规则，是布置给学生的那一套吗？
doubt-tests = 没有一个程序是对的。请先核对：这些测试数据和答案，是这道题的吗？
prefers = 两样都交时，按哪个评分
prefers-answers = 答案文件
prefers-programs = 程序
marking-progress = 已批 { $done } 个程序，共 { $count } 个
marking-resume = 继续批改
marking-again = 重新评测
marking-missing = 批改程序要用到网页旁边的 lab 文件夹，可是 { $detail } 不见了，或者损坏了。
marking-browser = 这个浏览器运行不了程序，请换个新一些的。（{ $detail }）
marking-broke = 运行时擂台自己出了问题，不是学生的错。（{ $detail }）
status-waiting = 等待批改
groups = 错在哪里
group-shown = 只显示：{ $name }。
group-all = 显示全班
owners-asked = 有 { $count } 份作业认不出是谁的，排在最前面，请指定学生。
owner-ask = 这是谁的？
owner-nobody = 不是作业，不批
owner-number = 这是谁的？填学号
owner-give = 确定
rivals = 交了 { $count } 份，以这份为准：
attachments = （另有 { $count } 个文件）
in-use-sample = 还没设置输入，暂按题目的样例批改。
rungs-legend = 结果下面的小圆圈，从左到右是：{ $topics }
answer-only = 没交程序，批的是答案文件。
score-old = 已重新评测，原来手动给了 { $score } 分。
score-keep = 用我给的分
score-drop = 用自动评分
score-was = 自动评分 { $score }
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

slips = 反馈单
slips-save = 每人存一个文件
slips-waiting = 还有 { $count } 个程序没批完，暂时没有反馈单。
slip-score = { $score } 分
slip-comment = 老师的话
slip-input = 试试这组输入
slip-hint = 提示
slip-paste = 想看回放，把这一串粘贴到擂台的“分享”里：
slip-score-about = 按通过的测试点给分。
marks-open = 已导出，但还有 { $count } 行没处理完：没认领、没有得分，或者得分是之前给的。
review-none = 没有查出原因明确的错误，暂时没什么可讲评的。
file-marks = 成绩 { $title }
file-slips = 反馈单 { $title }
slip-link = 看回放
review-make = 生成讲评课
review-title = 讲评：{ $title }
review-heading = 常见错误 { $number }：{ $name }
review-count = { $all } 份作业里有 { $count } 份错在这里。
review-question = 接下来应该怎样？
review-look = 在“编程”里打开自己的程序，点“运行并检查”，它会指出是哪一行。
review-example = 用自己的程序试试这组输入：
    { $input }
    应该输出：
    { $expected }

## The assignment and its classes

mode-back = 发还
mode-back-next = 发还给学生
due = 截止时间
late = 迟交
fold-dealing = 给每人发不同的输入
fold-rules = 规则
class = 班级
class-which = 哪个班
class-new = 新的班级
class-another = 另一个班
class-name = 班级名称
class-numbered = 班级 { $number }
class-unnamed = 未命名的班级
roster-skipped = 名单里有 { $count } 行没算作学生。如果其中有学生，请在名单里改好那一行：
contest-split = 这里有好几道题，已经每题建了一份作业。
contest-problems = 这场比赛的题目
package-about = 一个 zip 发给全班，解压后打开 index.html 就是这份作业。里面没有答案、隐藏的测试点和名单。

## A drop that may belong elsewhere

drop-other-class = 这是另一个班的吗？
drop-other-class-about = 看起来不是“{ $class }”的学生，所以还没有加进来。
drop-other-week = 这是另一次作业吗？
drop-other-week-about = 看起来不是“{ $title }”的补交，所以还没有加进来。如果那次作业已经建好了，请关掉这个窗口，到那份作业里再拖一次。
drop-to-other = 另一个班，同一份作业
drop-to-known = 归入“{ $class }”
drop-to-other-about = 按同样的标准批改，单独一张成绩表。
drop-start-new = 新建一份作业
drop-start-new-about = “{ $title }”保持原样。
drop-merge-about = 加到“{ $class }”里。如果带了名单或测试数据，会换掉原来的。

## The teacher's own problem

own-tests = 测试数据（不发给学生）
own-for-students = 学生看到的内容
own-statement = 题面（Markdown，公式写在两个 $ 之间）
own-sample-input = 样例输入 { $number }
own-sample-output = 样例输出 { $number }
own-sample-add = 添加样例
own-sample-remove = 删掉这组样例
own-time-ms = 时限（毫秒）
own-memory-mib = 内存（MiB）

## Copies, earlier marks and what is left to do

copies = 雷同的程序
copies-pairs = 有 { $count } 对程序雷同
copies-flag = 疑似雷同
copies-pair = { $first } 和 { $second }：{ $percent }%
copies-about = 标出的行除了变量名、注释和排版，其余都一样。这说明不了谁抄了谁，也可能只是巧合，请当面问一问。分数没有改动。
mark-earlier = 上一份的得分和评语：{ $mark }
mark-earlier-use = 沿用
back-nothing = 还没有可以发还的。先到“批改”里，把学生的文件拖进来。
back-open = “批改”里还有 { $count } 份没处理完。
slips-about = 每人一张，有分数、错在哪里和你的评语，可以打印，也可以发文件。
slips-outdated = 你打分之后结果又变了，这几张先不印分数，请回“批改”确认：{ $students }
review-about = 把全班最常见的错误做成一节讲评课，不点名。
gradebook-about = 这个班每次作业的分数和总分，可以导出到 Excel、Canvas、Moodle。
drop-merge = 不是，就加到这里
rules-come-back = 在这里改好规则，再点“教学”，作业就会用这套规则。
slips-show-tests = 附上没通过的那个测试点和答案（最好等各班都交齐了再勾）
reseated = 批完这份作业之后座号变了，这里仍按当时的名单。
reseated-use-new = 改用现在的名单
class-whose = 放错班了？把这些作业改到
hand-ins-moved = 这些作业已改到那个班。
out-last-hint = 允许看最后一条提示（把写错的那行挖个空让学生填）
row-suspects = 可能错在第 { $lines } 行
slips-searching = 正在找可疑的行，找到后会写进反馈单，还剩 { $count } 个程序。
