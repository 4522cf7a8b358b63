### Sentences of the page alone.

## The frame

app-name = 擂台
route-lessons = 課程
route-homework = 作業
sections = 遊戲與頁面
stage = 舞台
side-panel = 側邊面板
panel-fold = 收起側欄
panel-unfold = 展開側欄
notice = 通知
tab-why = 解說
tab-input = 輸入
tab-rules = 規則
tab-explore = 探索
share = 分享
present = 投影
present-leave = 結束投影
theme = 淺色或深色
language = 語言
close = 關閉
open = 開啟
copy = 複製
save = 儲存
print = 列印
reveal = 揭曉
undo = 復原
licences = 開放原始碼授權
yes = 是
no = 否
labelled = { $label }：{ $value }
list-separator = 、
clause-separator = ；
copied = 已複製。
not-copied = 瀏覽器不允許複製，請選取文字後手動複製。
saving = 正在儲存 { $name }。如果下載項目裡找不到，就是被瀏覽器擋下了。
not-saved = 瀏覽器不讓我們儲存 { $name }。請允許下載，或另開一個分頁來開這一頁。
copy-instead = 改成複製內容
no-wasm = 擂台需要 WebAssembly，這個瀏覽器無法執行。請使用 Chrome 109、Firefox 115、Safari 16.4 或更新的版本，並確認沒有停用 WebAssembly。
trap-recovered = 擂台的引擎剛才停止運作，已重新啟動。你的遊戲維持原狀。
trap-again = 擂台的引擎又停止運作了。遊戲還保存在網址裡：請先複製網址留存，再用不含遊戲的網址開啟網頁。
job-working = 計算中
job-cancel = 取消
job-again = 已取消，重新計算
job-failed = 無法完成計算。
job-blocked = 這個瀏覽器不允許網頁在背景計算。可以直接算，只是算完之前畫面會停住。
job-here = 直接算

## The timeline and the keys

timeline = 時間軸
to-start = 回到開頭
step-back = 上一步
play = 播放
pause = 暫停
step-forward = 下一步
to-end = 跳到結尾
scrub = 進度
speed = 速度
mark-before = 上一個關鍵步
mark-next = 下一個關鍵步
position-step = 第 { $at } / { $length } 步
position-slide = 第 { $at } / { $length } 題
log = 紀錄
keys = 快速鍵
keys-escape = 按 Esc 離開文字框，快速鍵就會恢復作用。
key-space = 空白鍵
key-play = 播放或暫停
key-faster = 加快
key-slower = 放慢
key-fold = 收起或展開側欄
key-reveal = 揭曉或隱藏答案

## Input and answers

input-text = 輸入（可打字或貼上）
input-too-large = 內容太大，無法在此顯示。可以另外輸入或貼上。
input-run = 執行
input-open = 開啟檔案
input-refitted = 原本的輸入不符合這套規則，已經調整過了。
input-replaced = 已換成範例。按「復原」可以回到你的遊戲。
input-not-run = 還沒生效，按「執行」才會用上。
input-waiting = 「輸入」裡改的內容還沒執行。
draft-discard = 捨棄修改
draft-replaced = 剛才輸入的內容已清除，按「復原」可以找回。
still-using = { $error }。目前用的還是 { $value }。
press-enter = 按 Enter 生效
not-in-range = 「{ $label }」要填 { $min } 到 { $max } 的整數
settings-conflict = 「{ $other }」是 { $otherValue } 的時候，「{ $label }」不能改成 { $value }
drop-here = 放開即可開啟
first-file-only = 只開啟了第一個檔案。「作業」頁可以一次處理多個。
folder-unread = 無法讀取資料夾，請改用按鈕選取。
file-damaged = 檔案已損毀
not-stored = 瀏覽器無法儲存這麼大的輸入，重新整理後就會消失。請用「分享」裡的「遊戲存成檔案」保存。
examples = 例子
example-sample = 題目的範例
new-game = 新遊戲
seed = 亂數種子
answer = 答案
answer-case = 答案（標示的是第 { $case } 筆，共 { $cases } 筆）
answer-save = 儲存答案
hidden = 這部分會透露答案，先藏起來。
student-number = 學號

## Links

share-link = 目前畫面的連結
share-copy = 複製連結
share-embed = 只顯示這個遊戲，供嵌入用
share-address = 班上開啟本頁的網址
share-local = 這個連結只能在這台電腦使用。請設定班上的網址，或請學生在自己的擂台按「分享」後貼上連結。
share-qr = 連結的 QR Code
share-no-qr = 連結太長，無法產生 QR Code。
share-too-large = 輸入太大，放不進連結。在這裡重新整理不會消失；要傳給別人，請把遊戲存成檔案。
save-picture = 舞台存成 PNG
save-log = 紀錄存成 CSV
save-game = 遊戲存成檔案
save-offline = 儲存離線版
open-link = 開啟任何一份擂台的連結
not-a-link = 這不是擂台的連結；擂台的連結含有「#/」。
link-refused = 無法開啟這個連結：
link-damaged = 連結已損毀或不完整
link-no-route = 沒有「{ $text }」這個頁面
link-not-stored = 它的輸入很大，而且不在這個瀏覽器裡。請對方把遊戲存成檔案給你

## Rules

readings = 解讀
variant = 變化版
sample-holds = 與題目的範例相符
sample-fails = 與題目的範例不符
rules-save = 儲存規則
rules-open = 開啟規則
rules-reset = 重設規則
rules-opened = 已開啟規則。
rules-elsewhere = 規則檔請在所屬的遊戲或「作業」頁開啟
differs = 和原題不同
reset = 改回原題設定
compare = 比較與預測
compare-with = 同時執行另一種解讀
compare-none = 無
compare-linked = 連結裡的規則
same-rules = 規則相同
run-right = 照題目的規則
run-these-rules = 照改過的規則
compared-differs = 看第一個不同之處（第 { $step } 步）
compared-same = 兩邊從頭到尾都一樣。
compare-stop = 不再對照
ghost = 影子
your-program = 你的程式
compared-log-same = 它印出的每一步都對。

## Predicting

predict-first = 每一步先預測再播放
predict-stop = 停止預測
predict-done = 已經是最後一步了。
predict-next = 下一題
prediction = 你的預測
commit = 確定
committed = 已作答：{ $guess }
outcome-answer = 答案：{ $answer }
outcome-right = 「{ $guess }」答對了。
outcome-among = 「{ $guess }」答對了。答案：{ $answer }
outcome-wrong = 「{ $guess }」不對。答案：{ $answer }
choice-yes = 會
choice-no = 不會
choice-none = 沒有
ask-none = 不批改：開放式問題

## Lessons

lessons-intro = 每堂約十五分鐘，用簡報筆就能進行：提問、全班預測、揭曉、說明理由。
lessons-all = 所有課程
lesson-start = 開始
lesson-back = 返回
lesson-next = 繼續
lesson-why = 為什麼？
lesson-finish = 完成
lesson-copy = 複製到我的課程
lesson-mine = 我的課程
lesson-mine-help = 把遊戲停在任何一刻，再按「分享」，選「把這一刻加入我的課程」。課程保存在這個瀏覽器裡；要帶到別處，請存成檔案或連結。
lesson-title = 標題
lesson-untitled = 未命名課程
lesson-save = 存成檔案
lesson-share = 以連結分享
lesson-open = 開啟課程檔
lesson-add = 把這一刻加入我的課程
lesson-add-button = 加入
lesson-added = 已加入，可在「課程」的「我的課程」找到。
lesson-copied = 這些題目已加入你的課程。
lesson-not-stored = 瀏覽器無法儲存你的課程，離開前請先存成檔案。
lesson-damaged = 課程的第 { $slide } 題已損毀
lesson-unknown = 沒有「{ $text }」這堂課
lesson-empty = 這堂課沒有任何題目
lesson-full = 一堂課最多放 { $limit } 題。
not-a-lesson = 不是擂台的課程
worksheet = 學習單
answer-key = 解答
slide-heading = 第 { $number } 題 · { $game }
slide-ask = 由擂台批改
slide-question = 問題
slide-reason = 理由
slide-note = 教師備註
slide-open = 在遊戲中開啟
slide-up = 往前移
slide-down = 往後移
slide-remove = 移除
slide-removed = 已移除這一題。

## Homework

assignment = 作業內容
game = 遊戲
homework-private = 這裡的資料都不會離開這個瀏覽器。
rules-own = 規則：依照原題。
rules-from-playground = 使用遊戲頁的規則
strict = 從嚴：另一種解讀也算錯
mode-one = 單份答案
mode-steps = 逐步檢查
mode-class = 全班
mode-tests = 測資
check = 檢查
not-checked = 改過了，還沒重新檢查。
input-not-in-use = 還沒執行，批改用的還是先前的輸入。
output-text = 程式印出的內容
which-case = 測資
with-reading = 依那種解讀
copy-input = 複製這份輸入
replay-parting = 觀看開始不同的第 { $step } 步
replay-small = 觀看小測資
replay-right = 觀看正確過程
replay-step = 觀看第 { $step } 步
class-drop = 把 in.txt 和學生的作業（檔名如 15010101.txt）拖曳到這裡：檔案、資料夾或 zip 檔都可以。
class-files = 選擇檔案或 zip 檔
class-folder = 選擇資料夾
class-clear = 清除作業
marked-on-old-input = 以下的結果是用上一次執行的輸入批改的，不是新的輸入。
hand-ins-cleared = 作業已清除。
hand-ins-replaced = 有些作業被同名的新檔案換掉了。
no-hand-ins = 這一題靠對戰評分，沒有答案檔可交。請先選對這些檔案所屬的題目。
roster = 班級名單與專屬輸入
roster-count = 班級名單（{ $count } 人）與專屬輸入
roster-text = 學號，每行一個，可附上姓名
roster-replaced = 班級名單已換成新的。
dealt = 每位學生各有專屬輸入
dealt-help = 輸入由這個種子和學號決定。請保存好種子，批改時會用到。
class-seed = 班級種子
deal-download = 下載全班的輸入
deal-look-up = 用學號查詢學生的輸入
save-marks = 存成 CSV
show-more = 顯示更多（還有 { $count } 筆）
format = 適用於
format-plain = 通用（1.in、1.out……）
format-hydro = Hydro
format-luogu = 洛谷
tests-about = 依亂數種子和這裡選的規則產生一組測資，盡可能抓出每一種已知錯誤。
tests-fair = 排除勝負未定或答案隨解讀而變的測資
tests-untried = 這個格式依照該評測系統的文件製作，尚未在實際的系統上試過。
tests-download = 下載測資
header-download = 下載 { $name }
judge-about = leitai 指令可以用這樣的測資實際評測程式。它不是沙箱：程式會以你的全部權限執行。

## The problem

part-story = 題目背景
part-rules = 題目敘述
part-functions = 互動方式
part-input = 輸入格式
part-output = 輸出格式
part-sample = 範例測資
part-limits = 測資限制
open-points = 題目沒講清楚的地方（會爆雷，想好再看）
part-forced = 從範例可以推出來
part-assumed = 我們自己定的
