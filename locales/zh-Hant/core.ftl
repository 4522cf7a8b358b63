### Sentences for what the core reports. The page and the command both use them.

## Refused input

at-line = 第 { $line } 行：{ $cause }
at-column = 第 { $line } 行第 { $column } 個字元：{ $cause }
in-file = { $file }：{ $cause }
error-too-large = 超過 { $mib } MiB 的上限
error-too-many-files = 作業最多 { $limit } 份，現在超過了
error-too-many-bots = 現在有 { $found } 個機器人，一場擂台賽最多 { $limit } 個，請分組比賽
error-binary = 不是文字檔
error-encoding = 不是 UTF-8、UTF-16、GBK 或 Big5 編碼的文字
error-empty = 沒有內容
error-unopened = 已損毀、鎖定或加密
error-not-number = 「{ $text }」不是數字
error-not-whole = { $text } 不是整數
error-rounded = { $text } 可能被 Excel 縮寫過，後幾位已經不見了；請寫出完整的數字
error-out-of-range =
    { $name ->
        [force] 內力
        [skill] 武藝
        [life] 生命力
        [pick] 選的編號
        [case] 測資序號
        [row] 列號
        [column] 行號
        [count] 數量
       *[other] { $name }{" "}
    }必須在 { $min } 到 { $max } 之間，不能是「{ $text }」
error-row-length = 應該有 { $needed } 個數，這裡有 { $found } 個
error-overflow = 在這套規則下，數值會溢位
error-not-rules = 不是擂台的規則檔；規則檔以「leitai-rules 1」開頭，接著寫遊戲名稱
error-newer-version = 版本「{ $text }」要用比較新的擂台才能開啟
error-other-game = 這是另一個遊戲（{ $text }）的規則
error-unknown-setting = 沒有「{ $text }」這項設定
error-bad-choice = { $name } 不能是「{ $text }」，只能從這些裡面選：{ $choices }
error-level-fixes = 這一關不能改「{ $name }」
error-not-score = 分數要介於 0 到 100，最多到小數第二位，不能填「{ $text }」
error-step-line = 看不出這一步寫的是什麼。十九格對決請寫成「X 8 100 Z 12 100」，IQ 遊戲請寫成「IQ 1 ATTACK1 0」
error-student-twice = { $text } 出現了兩次；如果名單裡有好幾個班，請分開批改
error-no-student-number = 沒有學號
error-not-moodle-worksheet = Moodle 只收它自己的計分表。請到 Moodle 的這份作業下載計分試算表，再拖進來當班級名單
error-moodle-scale = Moodle 上這份作業是用量尺評分的。請改成用分數評分，重新下載計分試算表，再拖進來當班級名單
bad-student-number = 「{ $text }」不是學號；學號要有數字，也可以含英文字母

## How an input was read

note-title = 第 { $line } 行「{ $text }」當成標題略過了。
note-skipped-row = 名單第 { $line } 行「{ $text }」沒有列為學生。
note-more-titles = 另外略過了 { $count } 行標題。

## What happened

case-number = 測資 { $case }

## Marking

verdict-accepted = 正確
verdict-other-reading = 另一種解讀
verdict-wrong = 錯誤
verdict-no-fouls = 沒有犯規
verdict-fouled = 有犯規
verdict-unreadable = 無法判讀
status-missing = 缺交
status-duplicate = 重複繳交
status-unlisted = 不在名單上
status-owner-unknown = 待認領
column-student = 學號
column-name = 姓名
column-file = 檔案
column-status = 繳交
column-verdict = 結果
column-score = 分數
column-explanation = 說明
column-comment = 評語
column-failing-input = 出錯的輸入
column-mistake = 錯誤
column-students = 人數
difference-differs = 第 { $case } 筆測資的答案不對。
difference-stops-short = 從第 { $case } 筆測資起就沒有輸出了。
difference-goes-on = 輸入裡沒有第 { $case } 筆測資，程式卻輸出了它的答案。
expected = 正確輸出
got = 你的輸出
with-mistake = 犯這個錯時
small-input = 能看出問題的小測資
probe = 想知道是哪一種，就用這份輸入再執行一次
parts-at = 從第 { $step } 步開始不一樣。
fits =
    { $count ->
        [1] 你的程式很可能錯在這裡。
       *[other] 你的程式很可能是下面 { $count } 種錯法之一。
    }
fits-none = 暫時看不出錯在哪裡。把每一步的結果印出來，我們一步一步對。
unexplained = 不是已知的錯誤
group-topic = 錯在「{ $topic }」
group-test = { $test } 的輸出不對
group-build = 編譯錯誤
group-crash = 執行時錯誤
group-time = 逾時
group-unset = 變數沒給初始值
group-chance = 每次執行答案不一樣
group-overflow = 數字太大，溢位了
group-files = 沒照規定讀寫檔案
or = {" 或 "}
other-reading-of = 這一點題目沒講清楚，你的程式照另一種理解來寫了：{ $point }。
uncaught = 這套測資抓不到：{ $mistake }。
no-fair-case = 照這套規則，找到的測資不是不分勝負，就是題意不清。
steps-right = 到第 { $step } 步為止都正確（共 { $length } 步）。
steps-wrong = 最早出錯的是第 { $step } 步（第 { $line } 行）：「{ $got }」應該是「{ $expected }」。
steps-beyond = 第 { $step } 步已經是最後一步，第 { $line } 行是多出來的。

## A class's files

flaw-damaged = 檔案損毀了，需要重新交一份。
flaw-encrypted = 檔案設了密碼，打不開。需要一份沒加密的。
flaw-cut-short = 壓縮檔不完整，可能沒下載完。請重新下載。
flaw-other-archive = 這裡只能開啟一般的 zip 檔。rar、7z 等請先解壓縮。
flaw-too-deep = 壓縮檔包了太多層，請先解壓縮。
flaw-document = 這是 Word、PDF 或 RTF 文件，請另存成純文字。
flaw-old-sheet = 這個 .xls 檔無法讀取，請另存成 .xlsx 或 CSV。
flaw-picture = 這是圖片，不是文字檔。
flaw-too-large = 檔案太大了。
flaw-binary = 這不是文字檔。
flaw-encoding = 文字的編碼認不出來，請存成 UTF-8。
verdict-not-judged = 未批改
list-refused = 名單 { $file } 沒辦法使用：{ $cause }
number-taken = { $name } 沒有列進來：另一份名單的 { $number } 號是別人。請一次批改一個班。
no-answer-file = 交的檔案裡沒有答案。
only-program = 只交了程式，沒有答案檔。批改程式請用 leitai judge。
no-program-file = 交的檔案裡沒有這一題的 C、C++ 或 Python 程式。
program-is-split = 這個程式分成了好幾個檔案，擂台只能改單一檔案的程式。
perhaps-handed-in = { $file } 可能是這位學生的。
no-dealt-input = 不知道是哪個學號的，也就不知道該用哪份輸入來改。
doubt = { $marked } 份答案裡錯了 { $wrong } 份。
doubt-input = 請先核對：輸入（{ $source }）和規則，是發給學生的那一套嗎？
doubt-seed = 請先核對：班級種子（{ $seed }）和規則，跟產生輸入時的一樣嗎？
doubt-better-input = 換成 { $file } 裡的輸入，大多數就對了。
doubt-better-cases = 如果每份輸入是 { $cases } 筆測資，大多數就對了。
test-without-answer = { $file } 沒有對應的答案檔，沒有用到。
pack-settings = 配分、時間與記憶體限制、比對方式，依照測資裡的 { $judge } 設定。
pack-needs-checker = 這一題要用自己的檢查程式（Special Judge，見 { $file }），擂台不執行檢查程式；直接比對答案會誤判，這一題請回原本的評測系統批改。
pack-other-kind = 從 { $file } 看，這是互動題、繳交答案題或函式題，擂台無法評測。
pack-bad-setting = { $file } 裡的設定「{ $setting }」，擂台無法照辦。
pack-lacks-file = { $file } 裡列了測資 { $name }，可是沒有這個檔案。
pack-unreadable = { $file } 讀不懂，請檢查縮排和標點。
pack-old-lemon = { $file } 是舊版 Lemon 的格式。請用 LemonLime 開啟，重新儲存一次。
too-many-for-hydro = Hydro 一般最多收 100 個檔案，時限加起來不能超過 60 秒，也就是最多 { $most } 筆；這套測資有 { $count } 筆。
