### Sentences of the page alone.

## The frame

app-name = 擂台
route-lessons = 课程
route-homework = 作业
sections = 游戏与页面
stage = 舞台
side-panel = 侧栏
panel-fold = 收起侧栏
panel-unfold = 展开侧栏
notice = 通知
tab-why = 讲解
tab-input = 输入
tab-rules = 规则
tab-explore = 探索
share = 分享
present = 演示
present-leave = 退出演示
theme = 浅色或深色
language = 语言
close = 关闭
open = 打开
copy = 复制
save = 保存
print = 打印
reveal = 揭晓
undo = 撤销
licences = 开源许可
yes = 是
no = 否
labelled = { $label }：{ $value }
list-separator = 、
clause-separator = ；
copied = 已复制。
not-copied = 浏览器不允许复制，请选中文字后手动复制。
saving = 正在保存 { $name }。下载列表里找不到的话，就是被浏览器拦下了。
not-saved = 浏览器不让保存 { $name }。请允许下载，或者单独用一个标签页打开本页。
copy-instead = 改为复制内容
no-wasm = 此浏览器无法运行擂台，因为擂台需要 WebAssembly。请使用 Chrome 109、Firefox 115、Safari 16.4 或更新版本，并确认没有禁用 WebAssembly。
trap-recovered = 擂台的引擎意外停止，现已重启。对局保持原样。
trap-again = 擂台的引擎再次停止。对局仍保存在网址中：请先复制留存，再用不带对局的网址打开页面。
job-working = 计算中
job-cancel = 取消
job-again = 已取消，重新计算
job-failed = 计算未能完成。
job-blocked = 这个浏览器不允许页面在后台计算。可以直接算，只是算完之前页面会卡住。
job-here = 直接算

## The timeline and the keys

timeline = 时间轴
to-start = 回到开头
step-back = 后退一步
play = 播放
pause = 暂停
step-forward = 前进一步
to-end = 跳到结尾
scrub = 进度
speed = 速度
mark-before = 上一个关键步
mark-next = 下一个关键步
position-step = 第 { $at } / { $length } 步
position-slide = 第 { $at } / { $length } 题
log = 记录
keys = 快捷键
keys-escape = 按 Esc 退出文本框，即可继续使用快捷键。
key-space = 空格
key-play = 播放或暂停
key-faster = 加速
key-slower = 减速
key-fold = 收起或展开侧栏
key-reveal = 揭晓或隐藏答案

## Input and answers

input-text = 输入数据，可键入或粘贴
input-too-large = 数据太大，无法在此显示。可键入或粘贴新数据。
input-run = 运行
input-open = 打开文件
input-refitted = 原来的输入不符合这套规则，已经调整过了。
input-replaced = 已换成示例。点“撤销”可以回到你的对局。
input-not-run = 还没生效，点“运行”才会用上。
input-waiting = “输入”里改的内容还没运行。
draft-discard = 放弃修改
draft-replaced = 刚才输入的内容已清除，点“撤销”可以找回。
still-using = { $error }。现在用的还是 { $value }。
press-enter = 按回车生效
not-in-range = “{ $label }”要填 { $min } 到 { $max } 的整数
settings-conflict = “{ $other }”是 { $otherValue } 时，“{ $label }”不能改成 { $value }
drop-here = 松开即可打开
first-file-only = 只打开了第一个文件。“作业”页可一次处理多个。
folder-unread = 无法读取文件夹，请改用按钮选择。
file-damaged = 文件已损坏
not-stored = 浏览器未能保存这份较大的输入，刷新后会丢失。请用“分享”中的“对局存为文件”保存。
examples = 示例
example-sample = 题目样例
new-game = 新对局
seed = 种子
answer = 答案
answer-case = 答案（标出的是第 { $case } 组，共 { $cases } 组）
answer-save = 保存答案
hidden = 这部分会透露答案，先藏起来。
student-number = 学号

## Links

share-link = 当前画面的链接
share-copy = 复制链接
share-embed = 仅含本游戏，用于嵌入
share-address = 班级访问本页的网址
share-local = 此链接只在这台电脑上有效。请设置班级网址，或让学生在自己那份擂台的“分享”中粘贴链接。
share-qr = 链接的二维码
share-no-qr = 链接太长，无法生成二维码。
share-too-large = 输入太大，无法放进链接。在本机刷新不会丢失；要发给别人，请把对局存为文件。
save-picture = 舞台存为 PNG
save-log = 记录存为 CSV
save-game = 对局存为文件
save-offline = 保存离线版
open-link = 打开任意一份擂台的链接
not-a-link = 这不是擂台的链接，擂台的链接含有“#/”。
link-refused = 无法打开此链接：
link-damaged = 链接已损坏或不完整
link-no-route = 没有“{ $text }”这个页面
link-not-stored = 它的输入较大，且未保存在此浏览器中。请向对方索取对局文件

## Rules

readings = 解读
variant = 变体
sample-holds = 与题目样例相符
sample-fails = 与题目样例不符
rules-save = 保存规则
rules-open = 打开规则
rules-reset = 重置规则
rules-opened = 已打开规则。
rules-elsewhere = 请在对应的游戏或“作业”页中打开规则文件
differs = 和原题不同
reset = 改回原题设定
compare = 对比与预测
compare-with = 同时运行另一种解读
compare-none = 无
compare-linked = 链接中的规则
same-rules = 规则相同
run-right = 按题目的规则
run-these-rules = 按改过的规则
compared-differs = 看第一处不同（第 { $step } 步）
compared-same = 两边从头到尾都一样。
compare-stop = 不再对比
ghost = 影子
your-program = 你的程序
compared-log-same = 它输出的每一步都对。

## Predicting

predict-first = 每步先预测，再播放
predict-stop = 停止预测
predict-done = 已是最后一步。
predict-next = 下一题
prediction = 你的预测
commit = 确定
committed = 已预测：{ $guess }
outcome-answer = 答案：{ $answer }
outcome-right = “{ $guess }”答对了。
outcome-among = “{ $guess }”答对了。答案：{ $answer }
outcome-wrong = “{ $guess }”不对。答案：{ $answer }
choice-yes = 会
choice-no = 不会
choice-none = 没有
ask-none = 不判分：开放题

## Lessons

lessons-intro = 每课约十五分钟，用翻页笔就能上完：提问、全班预测、揭晓、讲解。
lessons-all = 全部课程
lesson-start = 开始
lesson-back = 上一步
lesson-next = 下一题
lesson-why = 为什么？
lesson-finish = 完成
lesson-copy = 复制到我的课程
lesson-mine = 我的课程
lesson-mine-help = 摆好任意一个局面，再点“分享”中的“把此局面加入我的课程”。课程保存在此浏览器中；要在别处使用，请存为文件或链接。
lesson-title = 标题
lesson-untitled = 未命名课程
lesson-save = 存为文件
lesson-share = 分享链接
lesson-open = 打开课程文件
lesson-add = 把此局面加入我的课程
lesson-add-button = 加入
lesson-added = 已加入，可在“课程”页的“我的课程”中查看。
lesson-copied = 这些题已加入你的课程。
lesson-not-stored = 浏览器未能保存你的课程，离开前请存为文件。
lesson-damaged = 课程的第 { $slide } 题已损坏
lesson-unknown = 没有“{ $text }”这一课
lesson-empty = 课程中没有题目
lesson-full = 一节课最多放 { $limit } 道题。
not-a-lesson = 不是擂台的课程
worksheet = 练习单
answer-key = 参考答案
slide-heading = 第 { $number } 题 · { $game }
slide-ask = 自动判分的内容
slide-question = 问题
slide-reason = 讲解
slide-note = 教学提示
slide-open = 在游戏中打开
slide-up = 上移
slide-down = 下移
slide-remove = 删除
slide-removed = 已删除这道题。

## Homework

assignment = 作业题
game = 游戏
homework-private = 这里的内容都只留在此浏览器中，不会上传。
rules-own = 规则：按原题。
rules-from-playground = 使用游戏页的规则
strict = 严格模式：其他解读算错
mode-one = 单份答案
mode-steps = 逐步检查
mode-class = 全班批改
mode-tests = 测试数据
check = 检查
not-checked = 改过了，还没重新检查。
input-not-in-use = 还没运行，批改用的仍是之前的输入。
output-text = 程序的输出
which-case = 第几组
with-reading = 该解读下的输出
copy-input = 复制这组输入
replay-parting = 回放第 { $step } 步的分歧
replay-small = 回放小数据
replay-right = 回放正确过程
replay-step = 回放第 { $step } 步
class-drop = 把 in.txt 和学生的作业（命名如 15010101.txt）拖到这里：文件、文件夹或 zip 压缩包均可。
class-files = 选择文件或 zip
class-folder = 选择文件夹
class-clear = 清空作业
marked-on-old-input = 下面的结果是按上一次运行的输入批改的，不是新的输入。
hand-ins-cleared = 作业已清空。
hand-ins-replaced = 有些作业被同名的新文件换掉了。
no-hand-ins = 这道题靠对战评分，没有答案文件可交。请先选对这些文件所属的题目。
roster = 班级名单与专属输入
roster-count = 班级名单（{ $count } 人）与专属输入
roster-text = 每行一个学号，可附姓名
roster-replaced = 班级名单已换成新的。
dealt = 每位学生各有专属输入
dealt-help = 输入由这个种子和学号决定。批改时要用到种子，请妥善保存。
class-seed = 班级种子
deal-download = 下载全班的输入
deal-look-up = 按学号查询输入
save-marks = 存为 CSV
show-more = 显示更多（还有 { $count } 条）
format = 用于
format-plain = 通用（1.in、1.out……）
format-hydro = Hydro
format-luogu = 洛谷
tests-about = 按种子和此处所选规则生成一套测试数据，尽可能查出所有已知错误。
tests-fair = 排除胜负未分或结果取决于解读的数据
tests-untried = 此格式依照该评测系统的文档生成，尚未在实际系统上试过。
tests-download = 下载测试数据
header-download = 下载 { $name }
judge-about = leitai 命令可用这样的测试数据评测真实程序。它不是沙箱：程序运行时拥有你的全部权限。

## The problem

part-story = 题目背景
part-rules = 题目描述
part-functions = 交互方式
part-input = 输入格式
part-output = 输出格式
part-sample = 输入输出样例
part-limits = 数据范围
open-points = 题目没说清的地方（会剧透，想好再看）
part-forced = 从样例可以推出来
part-assumed = 我们自己定的
