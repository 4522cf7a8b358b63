### The Homework page.

## The assignment, one answer and test sets

assignment = 這次的作業
game = 題目
homework-private = 這裡的東西都不會上傳，只留在這台電腦上。
rules-own = 規則：依照原題。
rules-from-playground = 用我在遊戲裡改好的規則
strict = 照別的理解寫的也算錯
mode-one = 單份答案
mode-steps = 逐步檢查
mode-class = 全班批改
mode-tests = 測資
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
class-clear = 清除作業
marked-on-old-input = 你剛寫的輸入還沒生效，下面仍是用上面這份輸入改的。
hand-ins-cleared = 作業已清除。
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
roster-open = 開啟名單（.xlsx 或 CSV）
dealt-cases = 每份幾筆
homework-back = 返回
assignment-opened = 已開啟這次作業的設定。
marks-opened = 已開啟儲存的批改紀錄。

## Handing out

mode-out = 出作業
out-title = 作業名稱
out-note = 要對學生說的話，例如繳交期限
out-sheet = 檢視、列印作業單
out-sheet-about = 上面有題目、你定的規則、輸入，以及要交什麼。
out-copy = 儲存學生版
out-copy-about = 一開啟就是這張作業單，不含參考程式和名單。把它和 lab 資料夾一起放進共用資料夾，不要放 index.html。
out-file = 儲存作業設定
out-file-about = 自己留著：題目、規則、輸入或種子、名單都在裡面。換一台電腦批改時，把它拖進來就行。
out-honest = 任何一份擂台都能算出答案，專屬輸入也不例外。光看答案檔，看不出是不是學生自己做的，要看就得收程式。
out-has-class = 「全班批改」裡還有這一題的作業，改了這裡的設定，它們也會跟著重改。要出新作業，請先儲存批改紀錄，再清除作業。
out-too-large = 這份輸入太長，放不進學生版，請換一份短一點的。
sheet-hand-in = 要交什麼
sheet-program = 你的程式：C、C++ 或 Python，寫在一個檔案裡，用自己的學號命名，如 15010101.cpp。
sheet-answer = 再用你的輸入執行一次，把輸出存成純文字一起交，如 15010101.txt。
sheet-input = 你的輸入
sheet-dealt = 每個人的輸入都不一樣。你的那份是以你的學號命名的資料夾裡的 in.txt，也可以在老師發的網頁裡輸入學號查詢。（班級種子：{ $seed }）
sheet-cases = 輸入裡連續有 { $count } 筆測資。程式要一直讀到檔案結束，每筆都輸出答案。

## Marking a class

class-drop-programs = 把學生的程式拖到這裡：檔案、資料夾、平台匯出的 zip 檔都可以。班級名單可以一起拖進來。
class-drop-custom = 把測資（1.in、1.out……）、學生的程式和班級名單拖到這裡，檔案、資料夾、zip 檔都可以。
class-kept = 這一題的作業、名單和批改紀錄都存在這個瀏覽器裡。如果是公用電腦，離開前請清除。
class-erase = 全部清除
class-erased = 作業、名單和批改紀錄都已清除。
class-unstored = 這個瀏覽器存不下批改紀錄，離開前請按「儲存批改紀錄」。
in-use-input = 用這份輸入批改答案。來源：{ $source }
in-use-seed = 每份答案用學生各自的輸入批改，班級種子是 { $seed }。
in-use-programs = 程式在瀏覽器裡執行，用的是擂台內建的測資，碰不到你電腦上的檔案。
in-use-tests = 共 { $count } 筆測資，來源：{ $source }。比對時不計行尾空白。
origin-sample = 題目的範例，因為你還沒給輸入
origin-typed = 你填寫的，或連結裡帶的
input-found = { $file } 裡是另一份輸入，沒有採用。
input-use-that = 就用它
tests-wanted = 還沒有測資。請拖進來：1.in 配 1.out（或 1.ans），依此類推。
tests-replaced = 測資已換成新的。
test-refused = 測資 { $file } 不能用，所以先不批改。{ $cause }
doubt-programs = 沒有一個程式是對的。請先核對：題目和規則，是出給學生的那一套嗎？
doubt-tests = 沒有一個程式是對的。請先核對：這些測資和答案，是這一題的嗎？
prefers = 答案和程式都交了的，批改
prefers-answers = 答案檔
prefers-programs = 程式
marking-progress = 已改 { $done } 個程式，共 { $count } 個
marking-resume = 繼續批改
marking-missing = 批改程式要用到這個網頁旁邊的 lab 資料夾，現在找不到 { $detail }。
marking-browser = 這個瀏覽器沒辦法執行程式，請換個新一點的。（{ $detail }）
marking-broke = 執行時擂台自己出了問題，不是學生的錯。（{ $detail }）
status-waiting = 等待批改
status-asked = 待認領
groups = 錯在哪裡
group-topic = 錯在「{ $topic }」
group-test = { $test } 的輸出不對
group-shown = 只顯示：{ $name }。
group-all = 顯示全班
owners-asked = 有 { $count } 份作業認不出是誰的，排在最前面，請指定學生。
owner-ask = 這是誰的？
owner-nobody = 不是作業，不改
owner-number = 這是誰的？填學號
owner-give = 確定
rivals = 交了 { $count } 份，以這份為準：
attachments = （另有 { $count } 個檔案）
column-comment = 評語
score-was = 原為 { $score }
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

save-class = 儲存批改紀錄
slips = 回饋單
slips-save = 每人存一個檔案
slips-waiting = 還有 { $count } 個程式沒改完，暫時沒有回饋單。
slip-score = { $score } 分
slip-comment = 老師的話
slip-input = 試試這筆輸入
slip-hint = 提示
slip-follow = 在擂台裡執行這筆輸入，讓你的程式每走一步都輸出一次，找出第一個不一樣的地方。
slip-link = 想看重播，開啟這個連結，或把它貼到擂台的「分享」裡：
review-make = 產生檢討課
review-title = 檢討：{ $title }
review-heading = 常見錯誤 { $number }：{ $name }
review-count = { $all } 份作業裡有 { $count } 份錯在這裡。
review-question = 接下來應該怎樣？
review-example = 用自己的程式試試這筆輸入：
    { $input }
    應該輸出：
    { $expected }
