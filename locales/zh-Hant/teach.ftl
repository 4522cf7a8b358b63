### The teacher's desk.

desk = 我的講台
desk-empty = 還沒有作業。可以新增一份；手上已經有學生交的檔案，就連同名單一起拖到這裡，資料夾或平台匯出的 zip 都可以。
desk-mark-files = 批改已收到的檔案
desk-lessons-about = 「所有課程」裡每道題有一堂現成的課，也可以自己編。
package-plain-about = 三道題和課程都在裡面，不附作業，也沒有答案和參考程式。
delete = 刪除

## Assignments and classes

assignments = 作業
assignment-new = 新增作業
new-on-what = 要出哪道題？
new-for-files = 這些檔案是哪道題的？
new-for-files-about = 這會新增一份作業。如果是補交，請先開啟原來的作業，再把檔案拖進去。
progress-no-hand-ins = 還沒收到
progress-unmarked = 待批改
progress-of = 已交 { $count }/{ $all }
progress-open = 還有 { $count } 份沒改完
progress-done = 已改完
classes = 我的班級
classes-about = 按班級名稱，看成績冊和名單。
class-add = 新增班級
class-assignments = { $count } 份作業
class-empty = 還沒給這個班出過作業。
class-delete = 刪除這個班

## The gradebook

gradebook = 成績冊
total = 總分
average = 平均
gradebook-unfinished = 有些分數還沒出來，請開啟這幾份作業改完：
gradebook-legend = 「?」表示交了但還沒有分數。計算學生的總分和平均時，缺交以 0 分計。
gradebook-xlsx = 匯出 Excel
gradebook-canvas = 匯出給 Canvas
gradebook-moodle = 匯出給 Moodle
gradebook-canvas-about = 在 Canvas 的「成績」裡選「匯入」。最好先把 Canvas 匯出的成績表當作這個班的名單；用別的名單時，這裡沒有分數的學生，在 Canvas 裡同名作業的成績會被清空。
gradebook-moodle-about = 先到 Moodle 的那份作業裡「下載評分工作表」，在這裡開啟，擂台會把分數和評語填好，再拿去「上傳評分工作表」。
file-gradebook = 成績冊 { $title }

## The backup and the bin

backup = 備份
backup-never = 這個瀏覽器還沒做過備份。
backup-last = 上次備份：{ $time }
backup-save = 全部備份
backup-restore = 從備份還原
backup-about = 資料只存在這個瀏覽器裡。Safari 七天沒用就會清掉；Firefox 裡，擂台的資料夾換了位置或磁碟機代號就看不到了；Chrome 和 Edge 裡，本機的其他網頁檔也讀得到。
backup-restored = 已從備份還原，本機較新的內容已保留。
backup-nothing-new = 這份備份裡的內容，這個瀏覽器裡都有了。
backup-failed = 備份沒做成：瀏覽器讀不出已存的資料。請關掉其他擂台頁面，再試一次。
file-backup = 擂台備份
bin = 回收筒
bin-open = 回收筒（{ $count }）、清除所有資料
bin-about = 刪掉的東西都在這裡，清空之前隨時可以還原。
bin-is-empty = 回收筒是空的。
binned-class = 班級，連同作業和分數
binned-assignment = 作業
binned-batch = 一個班交的檔案和分數
binned-lesson = 一堂課
binned-slide = 課裡的一頁
bin-empty = 清空回收筒
bin-empty-warning = 回收筒裡的東西會徹底刪除，無法找回。
erase-all = 清除這個瀏覽器裡的所有資料
erase-all-warning = 班級、作業、分數、課和程式都會徹底刪除。離開公用電腦前可以這樣做，記得先備份。
erase-failed = 沒能清除。請關掉其他擂台頁面，再試一次。
gradebook-moodle-fill = 開啟工作表並填好
gradebook-moodle-left-out = 已儲存。不過工作表裡找不到這幾位學生，請在 Moodle 裡手動輸入：{ $students }
class-from-files = 依檔案和名單判斷
class-later = 之後再選
roster-replace = 不是，換掉這個班的名單
