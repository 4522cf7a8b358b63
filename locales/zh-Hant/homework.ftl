### The Homework page.

## The assignment, one answer and test sets

assignment = 這次的作業
game = 題目
homework-private = 這裡的東西都不會上傳，只留在這台電腦上。
rules-own = 規則：依照原題。
rules-change = 修改規則
rules-file = 匯入規則檔
strict = 照別的理解寫的也算錯
mode-class = 批改
mode-tests = 給線上評測用的測資
check = 檢查
not-checked = 改過了，還沒重新檢查。
input-not-in-use = 這份輸入還沒生效，請按「用這份輸入」。
output-text = 程式的輸出
which-case = 測資
with-reading = 照這種理解會輸出
another-interpretation = 另一種理解
copy-input = 複製這份輸入
replay-parting = 看第一個不同之處（第 { $step } 步）
replay-small = 看這筆小測資
replay-right = 看正確的過程
replay-step = 看第 { $step } 步
class-drop = 把學生的答案或程式拖到這裡：檔案、資料夾、平台匯出的 zip 檔都可以。in.txt 和班級名單可以一起拖進來。
class-files = 加入檔案或 zip 檔
class-folder = 加入資料夾
class-clear = 清除交來的檔案
marked-on-old-input = 你剛寫的輸入還沒生效，下面仍是用上面這份輸入改的。
hand-ins-cleared = 交來的檔案連同分數、評語，都移到回收筒了。
roster = 班級名單
roster-count = 班級名單（{ $count } 人）
roster-text = 學號和姓名：每行一位，也可以從 Excel 直接貼上
roster-replaced = 班級名單已換成新的。
dealt = 每個學生的輸入都不一樣
dealt-help = 每份輸入由這個種子和學號算出來，批改時要用同一個種子。有了班級名單才能下載。
class-seed = 班級種子
deal-download = 下載全班的輸入
deal-look-up = 你的學號
save-marks = 匯出成績（CSV）
show-more = 顯示更多（還有 { $count } 筆）
format = 適用於
format-plain = 通用（1.in、1.out……）
format-hydro = Hydro
format-luogu = 洛谷
tests-about = 照這裡選的規則產生一套測資，專門抓學生常犯的錯。
tests-fair = 排除不分勝負或題意不清的測資
tests-untried = 這個格式是照該評測系統的文件做的，還沒實際上傳試過。
tests-download = 下載測資
header-download = 下載 { $name }
game-custom = 自己出的題目
input-use = 用這份輸入
roster-open = 開啟名單（Excel 或 CSV）
dealt-cases = 每份幾筆
homework-back = 返回
assignment-opened = 已開啟這次作業的設定。
marks-opened = 已開啟儲存的批改紀錄。

## Handing out

mode-out = 出作業
out-title = 作業名稱
out-note = 要對學生說的話
out-sheet = 檢視、列印作業單
out-sheet-about = 上面有題目和要交什麼。在作業單上按「分享」，可以拿到給學生的連結。
out-honest = 學生用擂台也能直接算出答案，專屬輸入也不例外。要確認是不是自己寫的，請收程式。
out-has-class = 這份作業已經有人交了，改題目、輸入或規則會重新批改。要出下一次的，請回講台新增作業。
out-too-large = 這份輸入太長，放不進學生包，請換一份短一點的。
sheet-hand-in = 要交什麼
sheet-program = 你的程式：C、C++ 或 Python，寫在一個檔案裡，用學號命名，如 15010101.cpp。按「交作業」會自動取好檔名。
sheet-answer = 如果老師還要輸出結果，把它貼到「程式 → 貼上輸出」裡，「交作業」時就能一起儲存，如 15010101.txt。
sheet-input = 你的輸入
sheet-dealt = 每個人的輸入都不一樣。開啟老師發的頁面，填上學號就能看到自己的。（班級種子：{ $seed }）
sheet-cases = 輸入裡連續有 { $count } 筆測資。程式要一直讀到檔案結束，每筆都輸出答案。

## Marking a class

class-drop-programs = 把學生的程式拖到這裡：檔案、資料夾、平台匯出的 zip 檔都可以。班級名單可以一起拖進來。
class-drop-custom = 把測資（1.in、1.out……）、學生的程式和班級名單拖到這裡，檔案、資料夾、zip 檔都可以。
in-use-input = 用這份輸入批改答案。來源：{ $source }
in-use-seed = 每份答案用學生各自的輸入批改，班級種子是 { $seed }。
in-use-programs = 程式在瀏覽器裡執行，碰不到你電腦上的檔案。依通過的測資給分。
in-use-tests = 共 { $count } 筆測資，來源：{ $source }。
in-use-plain-tests = 比對時不計行尾空白。
in-use-input-file = 必須從 { $name } 讀入。
in-use-output-file = 必須輸出到 { $name }。
file-name-required = 輸入輸出檔名（可不填）
file-name-example = 如 seat，即 seat.in 和 seat.out
file-name-refused = 只寫檔名，如 seat，不要加資料夾。
pack-refused = 這份測資沒辦法批改。{ $cause }
origin-sample = 題目的範例
origin-typed = 你填寫的，或連結裡帶的
input-found = { $file } 裡是另一份輸入，沒有採用。
input-use-that = 就用它
tests-wanted = 還沒有測資。請拖進來：1.in 配 1.out（或 1.ans），依此類推。
tests-replaced = 測資已換成新的。
test-refused = 測資 { $file } 不能用，所以先不批改。{ $cause }
doubt-programs = 沒有一個程式是對的。請先核對：題目和規則，是出給學生的那一套嗎？
doubt-tests = 沒有一個程式是對的。請先核對：這些測資和答案，是這一題的嗎？
prefers = 兩種都交時，用哪個評分
prefers-answers = 答案檔
prefers-programs = 程式
marking-progress = 已改 { $done } 個程式，共 { $count } 個
marking-resume = 繼續批改
marking-again = 重新評測
marking-missing = 批改程式要用到網頁旁邊的 lab 資料夾，可是 { $detail } 不見了，或是損壞了。
marking-browser = 這個瀏覽器沒辦法執行程式，請換個新一點的。（{ $detail }）
marking-broke = 執行時擂台自己出了問題，不是學生的錯。（{ $detail }）
status-waiting = 等待批改
groups = 錯在哪裡
group-shown = 只顯示：{ $name }。
group-all = 顯示全班
owners-asked = 有 { $count } 份作業認不出是誰的，排在最前面，請指定學生。
owner-ask = 這是誰的？
owner-nobody = 不是作業，不改
owner-number = 這是誰的？填學號
owner-give = 確定
rivals = 交了 { $count } 份，以這份為準：
attachments = （另有 { $count } 個檔案）
in-use-sample = 還沒設定輸入，先用題目的範例批改。
rungs-legend = 結果下面的小圓圈，從左到右是：{ $topics }
answer-only = 沒交程式，改的是答案檔。
score-old = 已重新評測，原本手動給了 { $score } 分。
score-keep = 用我給的分數
score-drop = 用自動評分
score-was = 自動評分 { $score }
left-out = 沒有批改的檔案（{ $count } 個）
left-out-undo = 放進表裡
student-files = 交來的檔案（{ $count } 個）
student-earlier = 上一位學生
student-later = 下一位學生
student-leave-out = 這份不改
student-stop-stepping = 結束逐行
file-counts = 改的是這個
file-mark = 換成這個

## Handing back

slips = 回饋單
slips-save = 每人存一個檔案
slips-waiting = 還有 { $count } 個程式沒改完，暫時沒有回饋單。
slip-score = { $score } 分
slip-comment = 老師的話
slip-input = 試試這筆輸入
slip-hint = 提示
slip-paste = 想看重播，把這一串貼到擂台的「分享」裡：
slip-score-about = 依通過的測資給分。
marks-open = 已匯出，但還有 { $count } 筆沒處理完：沒認領、沒有分數，或分數是先前給的。
review-none = 沒有找到原因明確的錯誤，暫時沒什麼可以檢討的。
file-marks = 成績 { $title }
file-slips = 回饋單 { $title }
slip-link = 看重播
review-make = 製作作業檢討
review-title = 檢討：{ $title }
review-heading = 常見錯誤 { $number }：{ $name }
review-count = { $all } 份作業裡有 { $count } 份錯在這裡。
review-question = 接下來應該怎樣？
review-look = 在「程式」頁開啟自己的程式，按「執行並檢查」，它會指出是哪一行。
review-example = 用自己的程式試試這筆輸入：
    { $input }
    應該輸出：
    { $expected }

## The assignment and its classes

mode-back = 發還
mode-back-next = 發還給學生
due = 截止時間
late = 遲交
fold-dealing = 給每人不同的輸入
fold-rules = 規則
class = 班級
class-which = 哪一班
class-new = 新的班級
class-another = 另一個班
class-name = 班級名稱
class-numbered = 班級 { $number }
class-unnamed = 未命名的班級
roster-skipped = 名單裡有 { $count } 列沒算成學生。如果其中有學生，請在名單裡改好那一列：
contest-split = 這裡有好幾道題，已經每題建了一份作業。
contest-problems = 這場比賽的題目
package-about = 一個 zip 發給全班，解壓縮後開啟 index.html 就是這份作業。裡面沒有答案、隱藏測資和名單。

## A drop that may belong elsewhere

drop-other-class = 這是另一個班的嗎？
drop-other-class-about = 看起來不是「{ $class }」的學生，所以還沒有加進來。
drop-other-week = 這是另一次作業嗎？
drop-other-week-about = 看起來不是「{ $title }」的補交，所以還沒有加進來。如果那次作業已經建好了，請關掉這個視窗，到那份作業裡再拖一次。
drop-to-other = 另一個班，同一份作業
drop-to-known = 歸入「{ $class }」
drop-to-other-about = 用同樣的標準批改，另外一張成績表。
drop-start-new = 新增一份作業
drop-start-new-about = 「{ $title }」維持原樣。
drop-merge-about = 加到「{ $class }」裡。如果附了名單或測資，會換掉原來的。

## The teacher's own problem

own-tests = 測資（不發給學生）
own-for-students = 學生看到的內容
own-statement = 題目敘述（Markdown，公式寫在兩個 $ 之間）
own-sample-input = 範例輸入 { $number }
own-sample-output = 範例輸出 { $number }
own-sample-add = 新增範例
own-sample-remove = 刪除這組範例
own-time-ms = 時限（毫秒）
own-memory-mib = 記憶體（MiB）

## Copies, earlier marks and what is left to do

copies = 雷同的程式
copies-pairs = 有 { $count } 對程式雷同
copies-flag = 疑似雷同
copies-pair = { $first } 和 { $second }：{ $percent }%
copies-about = 標出的行除了變數名稱、註解和排版，其餘都一樣。這無法說明誰抄了誰，也可能只是巧合，請當面問問看。分數沒有更動。
mark-earlier = 上一份的分數和評語：{ $mark }
mark-earlier-use = 沿用
back-nothing = 還沒有可以發還的。先到「批改」裡，把學生的檔案拖進來。
back-open = 「批改」裡還有 { $count } 份沒處理完。
slips-about = 每人一張，有分數、錯在哪裡和你的評語，可以列印，也可以傳檔案。
slips-outdated = 你給分之後結果又變了，這幾張先不印分數，請回「批改」確認：{ $students }
review-about = 把全班最常見的錯誤做成一堂檢討課，不點名。
gradebook-about = 這個班每次作業的分數和總分，可以匯出到 Excel、Canvas、Moodle。
drop-merge = 不是，就加到這裡
rules-come-back = 在這裡改好規則，再按「教學」，作業就會用這套規則。
slips-show-tests = 附上沒通過的那筆測資和答案（最好等各班都交齊了再勾）
reseated = 改完這份作業之後座號變了，這裡仍照當時的名單。
reseated-use-new = 改用現在的名單
class-whose = 放錯班了？把這些作業改到
hand-ins-moved = 這些作業已改到那個班。
out-last-hint = 允許看最後一個提示（把寫錯的那行挖空讓學生填）
row-suspects = 可能錯在第 { $lines } 行
slips-searching = 正在找可疑的行，找到後會寫進回饋單，還剩 { $count } 個程式。
