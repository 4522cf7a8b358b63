### The teacher's desk.

desk = 我的讲台
desk-empty = 还没有作业。可以新建一份；手头已经有学生交的文件，就连同名单一起拖到这里，文件夹或平台导出的 zip 都行。
desk-mark-files = 批改已收到的文件
desk-lessons-about = “全部课程”里每道题有一节现成的课，也可以自己编。
package-plain-about = 三道题和课程都在里面，不带作业，也没有答案和参考程序。
delete = 删除

## Assignments and classes

assignments = 作业
assignment-new = 新建作业
new-on-what = 布置哪道题？
new-for-files = 这些文件是哪道题的？
new-for-files-about = 这会新建一份作业。如果是补交，请先打开原来的作业，再把文件拖进去。
progress-no-hand-ins = 还没收到
progress-unmarked = 待批改
progress-of = 已交 { $count }/{ $all }
progress-open = 还有 { $count } 份没批完
progress-done = 已批完
classes = 我的班级
classes-about = 点班级名称，看成绩册和名单。
class-add = 新建班级
class-assignments = { $count } 份作业
class-empty = 还没给这个班布置过作业。
class-delete = 删除这个班

## The gradebook

gradebook = 成绩册
total = 总分
average = 平均分
gradebook-unfinished = 有些分数还没出来，请打开这几份作业批完：
gradebook-legend = “?”表示交了但还没有分数。算学生的总分和平均分时，未交的按 0 分计。
gradebook-xlsx = 导出 Excel
gradebook-canvas = 导出给 Canvas
gradebook-moodle = 导出给 Moodle
gradebook-canvas-about = 在 Canvas 的“评分”里选“导入”。最好先把 Canvas 导出的成绩表用作这个班的名单；用别的名单时，这里没有分数的学生，在 Canvas 里同名作业的成绩会被清空。
gradebook-moodle-about = 先到 Moodle 的那份作业里“下载评分工作表”，在这里打开，擂台会把分数和评语填好，再拿去“上传评分工作表”。
file-gradebook = 成绩册 { $title }

## The backup and the bin

backup = 备份
backup-never = 这个浏览器还没做过备份。
backup-last = 上次备份：{ $time }
backup-save = 全部备份
backup-restore = 从备份恢复
backup-about = 资料只存在这个浏览器里。Safari 七天不用就会清掉；Firefox 里，擂台的文件夹换了位置或盘符就看不到了；Chrome 和 Edge 里，本机的其他网页文件也读得到。
backup-restored = 已从备份恢复，本机较新的内容已保留。
backup-nothing-new = 这份备份里的内容，这个浏览器里都有了。
backup-failed = 备份没做成：浏览器读不出已存的资料。请关掉其他擂台页面，再试一次。
file-backup = 擂台备份
bin = 回收站
bin-open = 回收站（{ $count }）、清除全部资料
bin-about = 删掉的东西都在这里，清空之前随时可以还原。
bin-is-empty = 回收站是空的。
binned-class = 班级，连同作业和分数
binned-assignment = 作业
binned-batch = 一个班交的文件和分数
binned-lesson = 一节课
binned-slide = 课里的一页
bin-empty = 清空回收站
bin-empty-warning = 回收站里的东西会彻底删除，找不回来。
erase-all = 清除这个浏览器里的全部资料
erase-all-warning = 班级、作业、分数、课和程序都会彻底删除。离开公用电脑前可以这样做，记得先备份。
erase-failed = 没能清除。请关掉其他擂台页面，再试一次。
gradebook-moodle-fill = 打开工作表并填好
gradebook-moodle-left-out = 已保存。不过工作表里找不到这几位学生，请在 Moodle 里手动录入：{ $students }
class-from-files = 按文件和名单判断
class-later = 以后再选
roster-replace = 不是，换掉这个班的名单
