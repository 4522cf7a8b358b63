### Sentences of the command alone.

## Help

help-usage = 用法：
help-commands = 指令
help-arguments = 引數
help-options = 選項
help-with-choices = { $help }：{ $choices }
help-with-default = { $help }（預設：{ $default }）
help-leitai = 擂台競賽題的解題、批改與評測工具。
help-solve = 印出題目的答案
help-check = 批改輸出，並指出答錯的原因
help-judge = 在沙箱裡用測資評測程式
help-tests = 依亂數種子產生一套測資
help-deal = 為每位學生產生專屬的輸入
help-header = 印出互動題的標頭檔，供 C 或 C++ 解答使用
help-lang = 語言，未指定則依系統設定
help-help = 印出這份說明
help-version = 印出版本
help-game = 遊戲
help-file = 輸入檔；省略則讀取標準輸入
help-id = 同時把答案寫入 NUMBER.txt
help-trace = 在答案之前印出每一步
help-rules = 從網頁儲存的規則檔
help-input = 學生拿到的輸入；搭配 --dealt 時是班級種子
help-outputs = 繳交的作業：檔案、資料夾或 zip 檔
help-json = 以 JSON 格式印出
help-csv = 同時把表格寫成 CSV
help-strict = 照別的理解寫的也算錯
help-roster = 班級名單：CSV、.xlsx、.xls，或每行一位學生
help-page = 網頁的網址，用來產生重播連結
help-dealt = 每位學生各有專屬輸入，INPUT 是班級種子
help-steps = 輸出每步一行；找出最早出錯的一步
help-case = 搭配 --steps，指定輸入中的第幾筆測資
help-each = 評測這個資料夾或 zip 裡的所有程式
help-source = 要編譯並評測的 C、C++ 或 Python 檔案
help-exact = 正式評測不接受的寫法一律算錯，例如提示文字、Windows 標頭檔
help-memory-limit = 每筆測資的記憶體（MiB），僅限 Linux（預設依測資的設定，否則 256）
help-build = 搭配 --each，把 {"{"}src{"}"} 編譯成 {"{"}exe{"}"} 的指令
help-program = 程式及其引數；搭配 --each 時可使用 {"{"}src{"}"} 和 {"{"}exe{"}"}
help-time-limit = 每筆測資的 CPU 時間（毫秒）（預設依測資的設定，否則 2000）
help-output-limit = 每筆測資的輸出上限（KiB），至少是正確答案的兩倍（預設：1024）
help-seed = 測資的亂數種子
help-count = 測資筆數，1 到 100；不夠抓出所有錯誤時會自動增加。互動題的筆數是固定的
help-any-reading = 允許不分勝負或題意不清的測資
help-format = 測資要給哪個評測系統使用
help-save = 把標頭檔存到目前的資料夾，而不是印在螢幕上
help-out = 新的資料夾，或以 .zip 結尾的新檔案
help-class-seed = 任意文字；請保存好，批改時會用到
help-latest = 一位學生交了好幾份時，只改最新的一份
help-cases = 每份輸入有幾組資料，不寫就是 1；批改時要寫一樣的數字
help-tests-folder = 用於 custom：測資的資料夾或 zip，可以是成對的檔案，也可以是 Hydro、洛谷、LemonLime、Kattis 的格式
help-problem = 測資裡有好幾題時，評哪一題
help-files = 程式必須讀 NAME.in、寫 NAME.out
help-no-sandbox = 不用沙箱，程式擁有你的全部權限。只用於你讀過的程式碼

## Usage errors

usage-hint = 用法請見「leitai --help」和「leitai COMMAND --help」。
usage-no-command = 請指定指令：solve、check、judge、tests、deal 或 header
usage-unknown = 這裡不該出現「{ $arg }」
usage-missing = 缺少：{ $arg }
usage-conflict = { $arg } 不能和 { $other } 一起使用
usage-no-value = { $arg } 需要一個值
usage-bad-value = 「{ $value }」不能當作 { $arg } 的值
placeholder-without-each = {"{"}src{"}"} 和 {"{"}exe{"}"} 要搭配 --each 才能用。只評測一支程式的話，直接寫檔名就好
run-lacks-source = -- 後面的指令沒用到學生的檔案。請用 {"{"}src{"}"} 代表它，例如 python3 {"{"}src{"}"}；用 --build 編譯過的就寫 {"{"}exe{"}"}
build-lacks-source = --build 少了 {"{"}src{"}"}，編譯器不知道要編譯哪個檔案。可以寫成：g++ {"{"}src{"}"} -o {"{"}exe{"}"}
build-lacks-executable = 要執行 {"{"}exe{"}"}，得先用 --build 把它編譯出來，例如 g++ {"{"}src{"}"} -o {"{"}exe{"}"}
sources-are-not-programs = 這些檔案都不是 C、C++ 或 Python 程式，也不能直接執行；請用 --build 編譯，或寫上直譯器，例如：-- node {"{"}src{"}"}
no-such-program = 找不到這支程式。請檢查名稱有沒有打錯、是否已經安裝
no-such-script = 找不到這個檔案。請檢查檔名有沒有打錯、是不是放在別的資料夾
not-a-program = 這個檔案沒辦法直接執行。請先編譯或加上執行權限；若是腳本，請在前面寫出直譯器
game-has-no-rules = { $game } 的規則在這裡不能改，請拿掉 --rules
interactive-plain-only = { $game } 是互動題，測資只提供 --format plain

## Flags that do nothing

unused-without = { $flag } 要搭配 { $other } 才有作用。
unused-with = 用了 { $other }，{ $flag } 就沒有作用。
unused-for-game = { $game } 用不到 { $flag }，有沒有加都一樣。
unused-in-table = 表格裡不會列出重播連結，所以 { $flag } 沒有作用。需要連結的話，請一次批改一份，或加上 --json。

## Files

standard-input = 標準輸入
io-not-found = 找不到
io-denied = 權限不足
io-folder = 這是資料夾
io-other = 無法使用（{ $reason }）
cannot-print = 無法輸出（{ $reason }）
interrupted = 已中斷
noted = 注意：{ $note }
wrote = 已寫入 { $file }。
wrote-files = 已將 { $count } 個檔案寫入 { $path }。
out-taken = { $path } 已經有內容；請指定新的或空的位置
would-replace-input = 這次還要讀取 { $path }，存在這裡會把它蓋掉。請換一個檔名
would-replace-other = { $path } 已經存在，它不是這個指令寫的表格，或是後來加過欄位；請換個檔名
header-edited = 這個檔案似乎改過，所以沒有蓋掉它。想要新的一份，請先把它移走
no-files = { $folder } 裡沒有可批改的檔案
skipped-table = { $file } 是成績表，不是作業，所以略過不改。
empty-roster = 名單 { $file } 裡沒有任何學生。
missing-student = { $number } 缺交。
list-found = 用 { $file } 當作班級名單。
list-skipped = 略過 { $file }：這是一份名單，而 --roster 已經指定了名單。
rival-hand-ins = { $number } 交了不只一份，以 { $counted } 為準；不算的有：{ $others }。
owner-perhaps = { $file } 是誰的？可能是 { $students }。請改一下檔名，只留正確的學號。
owner-unknown = { $file } 是誰的？請讓檔名裡只有本人的學號，或是用 --roster 提供有這位學生的名單。
attachments-left = 另有 { $count } 個檔案不在批改之列：{ $files }
dealt-several = 每份輸入有多組資料，程式要一直讀到檔案結尾，請告訴學生。
tests-need-custom = { $flag } 用於自己出的題目；題目名稱請寫「{ $game }」
several-problems = 測資裡有好幾題（{ $names }）；請用 --problem 選一題
no-own-tests = 找不到測資；每筆要有兩個檔案，如 1.in 和 1.out

## Judging

score = 分數：{ $points } / 100
judged-probably = 可能是：{ $mistake }
judged-hint = 提示：{ $hint }
no-compiler = 找不到能用的 { $language ->
        [c] C 編譯器
        [cpp] C++ 編譯器
       *[python] Python 3
    }（試過：{ $names }）。安裝並加入 PATH 之後，才能評測這種語言的檔案。
some-not-judged = 有 { $count } 份程式在這裡無法評測，原因如上
no-sandbox = 這個系統沒有沙箱（需要 Linux 5.13 以上並啟用 Landlock），學生的程式能偷看答案、改動你的檔案。請改用網頁批改，網頁內建沙箱；如果每份程式你都讀過，可以加上 --no-sandbox
unsandboxed = 這個系統沒有沙箱，程式會擁有你的全部權限。
build-too-slow = 編譯超過 { $seconds } 秒，已中止。
crashed-without-file = 程式每次執行都出錯，而且找不到指令裡的「{ $file }」。如果需要這個檔案，請檢查檔名有沒有打錯、是不是放在別的資料夾。
judge-line = 出現在「{ $line }」
replay-link = 重播：{ $link }

## Copies

copies-found = 以下幾組程式十分相似。相似不代表抄襲，也不影響分數，請兩份對照著看。
copies-other = 與誰相似
copies-share = 相同比例
copies-longest = 最長的一段（行號）
