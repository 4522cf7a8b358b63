### What the judge says about a place in a student's source. Each has a hint.

## Let pass here, but not by a real judge

source-void-main = main 應該回傳 int。
source-void-main-hint = 寫成 int main()，最後 return 0;。
source-windows-header = 只有 Windows 才有 { $text }，評測系統多半是 Linux。
source-windows-header-hint = 上傳前把這一行和用到它的地方都刪掉。
source-windows-function = { $text } 只能在 Windows 上用。
source-windows-function-hint = 改用標準寫法，例如 scanf、fopen、getchar。
source-gets = C++ 已經拿掉 gets 了。
source-gets-hint = 改用 getline 或 fgets。
source-console = { $text } 只在自己電腦上有用，評測系統不接受。
source-console-hint = 上傳前把它刪掉。
source-path = 換一台電腦就找不到 { $text } 了。
source-path-hint = 拿掉自己電腦上的路徑，注意大小寫，\ 要寫成 /。
source-forgotten-header = 這一行需要 #include <{ $text }>。
source-forgotten-header-hint = 在開頭補上。不是每個編譯器都會幫你加。
source-reads-other-file = 找不到輸入檔 { $text }。
source-reads-other-file-hint = 請讀 in.txt，或直接從鍵盤讀。

## It does not build

source-full-width = 這一行的 { $text } 是全形符號。
source-full-width-hint = 切換成英文半形，再打一次。
source-wide-space = 這一行混進了特殊空白，看起來和一般空白一樣。
source-wide-space-hint = 刪掉空白，切換成英文半形再打一次。
source-semicolon = 好像少了分號。
source-semicolon-hint = 看看這一行和上一行的結尾。
source-brace = 大括號沒有成對。
source-brace-hint = 漏掉的地方可能在很前面。把縮排排好，看哪一段沒有收尾。
source-bracket = 括號沒有成對。
source-bracket-hint = 數一數左右括號，也看看是不是少了逗號。
source-open-quote = 引號只有一邊。
source-open-quote-hint = 在同一行補上另一邊。
source-undeclared = { $text } 還沒宣告就用了。
source-undeclared-hint = { $text ->
    [bool] 在 C 裡用它，要先寫 #include <stdbool.h>。
   *[other] 檢查拼字和大小寫。大括號裡宣告的名稱出了括號就不能用；函式庫的名稱要先 #include。
}
source-redeclared = { $text } 宣告了兩次。
source-redeclared-hint = 型別只有第一次要寫，不然就換個名稱。
source-no-member = 點號前面的這個變數裡，沒有叫 { $text } 的成員。
source-no-member-hint = 先檢查拼字。如果是自己寫的 struct，要把 { $text } 加進定義它的大括號裡。
source-needs-arrow = 點號前面是一個指標。
source-needs-arrow-hint = 透過指標取成員要用 ->，例如 p->life。
source-name-taken = { $text } 撞名了，多半是標準函式庫裡已經有了。
source-name-taken-hint = 換個名稱就好。
source-undefined = 呼叫了 { $text }，卻找不到它的定義。
source-undefined-hint = 檢查函式名稱和參數是不是前後一致。
source-missing-header = 找不到標頭檔 { $text }。
source-missing-header-hint = 檢查拼字。自己的程式碼要全部寫在這個檔案裡。
source-no-main = 程式裡沒有 main 函式。
source-no-main-hint = 程式從 int main() 開始，看看是不是拼錯了。
source-stream-arrows = 箭頭的方向可能寫反了。
source-stream-arrows-hint = 讀入寫 cin >> a，輸出寫 cout << a，一次一個值。
source-char-or-string = 字元和字串弄混了。
source-char-or-string-hint = 單一字元用單引號，例如 'X'；雙引號括起來的是字串。
source-stray-else = 這個 else 找不到對應的 if。
source-stray-else-hint = 是不是 if (…) 後面多了分號，或好幾個敘述沒加大括號？
source-assignment = 等號左邊的東西不能存值。
source-assignment-hint = 比較是否相等要寫 ==。
source-indentation = 縮排沒有對齊。
source-indentation-hint = 冒號的下一行要縮排，同一段要縮得一樣多。Tab 和空白不要混用。
source-colon = 少了冒號。
source-colon-hint = if、else、for、while、def 這幾行的結尾都要有冒號。
source-too-large = 陣列開得太大了。
source-too-large-hint = 記憶體通常只有 256 MB，大約放得下 6000 萬個 int。算一算到底需要多少。
source-error = 編譯器看不懂這裡。
source-error-hint = 先改第一個錯誤，後面的常常是它引起的。

## It goes wrong as it runs

source-index = { $length ->
    [0] 索引超出範圍了。
   *[other] 索引 { $text } 超出範圍了。
}
source-index-hint = n 個元素的索引是 0 到 n − 1。索引最大會到多少，放得下嗎？
source-divide-by-zero = 除數是 0。
source-divide-by-zero-hint = 想想 / 或 % 後面的數什麼時候會是 0。
source-null-pointer = 程式用到了空指標。
source-null-pointer-hint = 檔案有開成功嗎？scanf 是不是少了 &？
source-bad-address = 程式存取了不屬於它的記憶體。
source-bad-address-hint = 檢查索引有沒有超出範圍、scanf 有沒有漏寫 &。
source-stack = 堆疊用完了。
source-stack-hint = 看看遞迴是不是停不下來；很大的陣列請放到函式外面。
source-long-recursion = 程式逾時了，這裡的遞迴非常深。
source-long-recursion-hint = 看看遞迴會不會停不下來：每呼叫一次，有更接近結束條件嗎？
source-abort = 有一項檢查沒過，程式被中止了。
source-abort-hint = 看看 assert，還有傳給 at、substr、stoi 的值。
source-exit-status = 程式的回傳值是 { $text }，評測系統會當成執行錯誤。
source-exit-status-hint = 正常結束要 return 0。
source-end-of-input = 輸入已經讀完，程式還在讀。
source-end-of-input-hint = 題目給多少就讀多少，最後不要等 Enter。
source-overflow = 數字太大，這個型別放不下。
source-overflow-hint = 看看有沒有給初始值，或改用 long long。
source-no-return = 函式結束了，卻沒有回傳值。
source-no-return-hint = 每個分支都要有 return；不需要回傳值就寫成 void。
source-many-digits = 超過 4300 位的整數，Python 預設不讓它和字串互轉。
source-many-digits-hint = 在開頭加上 import sys 和 sys.set_int_max_str_digits(0)。
source-no-attribute = 點號前面的物件沒有 { $text } 這個屬性（AttributeError）。
source-no-attribute-hint = 檢查拼字，再看看那個物件是什麼型別。如果是自己寫的類別，要在 __init__ 裡給 self.{ $text } 一個值。
source-attribute-of-none = 點號前面的值是 None（AttributeError）。
source-attribute-of-none-hint = 找找它的值是哪裡來的。沒寫 return 的函式會回傳 None，sort() 和 append() 也是。
source-depends-on = { $text } 還沒給初始值就拿來用，所以結果不一定。
source-depends-on-hint = 函式裡的變數和陣列不會自動歸零，在你的電腦上是 0 只是剛好。宣告時就給它一個值。
source-chance = 同一筆輸入，你的程式跑兩次，答案不一樣。
source-chance-hint = 答案用到了亂數或時間。答案只能由輸入決定。
source-exception = { $text ->
    [ValueError] 值的格式不是這一行要的（ValueError）。
    [NameError] 名稱還沒有值就用了（NameError）。
    [UnboundLocalError] 函式裡的變數還沒有值就用了（UnboundLocalError）。
    [TypeError] 值的型別不對（TypeError）。
    [KeyError] 字典裡沒有這個鍵（KeyError）。
    [FileNotFoundError] 找不到這個檔案（FileNotFoundError）。
   *[other] 程式因為 { $text } 停下來了。
}
source-exception-hint = { $text ->
    [ValueError] 看看讀到的是什麼：是一個數，還是需要 split() 的一整行？
    [NameError] 檢查拼字和大小寫。
    [UnboundLocalError] 要修改函式外面的變數，先用 global 宣告。
    [TypeError] 讀進來的是字串，要用 int() 轉成數字；/ 的結果一定是小數。
    [FileNotFoundError] 輸入在 in.txt 裡。
   *[other] 逐行執行到這一行，看看它用到的值。
}

## It builds, but is seldom what was meant

source-unset = { $text } 還沒給值就拿來用了。
source-unset-hint = 函式裡的變數不會自動從 0 開始，宣告時就給它初始值。
source-assigns = 條件裡寫的是 =，它會改掉變數的值。
source-assigns-hint = 判斷相等要寫 ==。
source-only-compares = 這裡的 == 只是比較，什麼也沒改。
source-only-compares-hint = 指定數值只寫一個 =。
source-wrong-format = 格式裡的 % 和後面的值型別對不上。
source-wrong-format-hint = %d 對應 int。scanf 要加 &，printf 不加。
source-empty-body = { $text } (…) 後面多了分號，它到這裡就結束了。
source-empty-body-hint = 刪掉這個分號，下面的敘述才歸它管。
source-string-into-char = %s 讀的是一整個詞，但 { $text } 只放得下一個字元。
source-string-into-char-hint = 讀一個字元用 " %c"，或是把它改成陣列。
source-slash-n = 寫成 /n 是不會換行的。
source-slash-n-hint = 斜線要反過來：\n。
source-reads-keyboard = 這一題沒有輸入，不能用 { $text } 去讀。
source-reads-keyboard-hint = 所有資料都從題目給的函式取得。

## A limit of ours, which says nothing of the program

source-gcc-only = 程式用了 { $text }，這裡的編譯器沒有，可能是 GCC 才有的。
source-gcc-only-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-unsupported = 程式用到了多執行緒、其他程式或系統功能，網頁裡沒有這些。
source-unsupported-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-no-memory = 程式要的記憶體太多，瀏覽器不肯給。
source-no-memory-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-too-deep = 程式遞迴太深，瀏覽器撐不住。
source-too-deep-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-narrow-python = 程式需要 64 位元的 Python，網頁裡的是 32 位元。
source-narrow-python-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-no-package = 程式用了 { $text } 套件，這裡沒有安裝。
source-no-package-hint = 請在裝了這個套件的電腦上用 leitai judge 來評。
source-no-tool = 這台電腦上沒有這種語言的編譯器或直譯器。
source-no-tool-hint = 裝好後加進 PATH 再評。
source-compiler-failed = 這裡的編譯器沒能編完這個程式。
source-compiler-failed-hint = 這不一定是寫錯。請到 Linux 上，用 leitai judge 或平常的評測系統來評。
source-stalled = 電腦太忙，程式沒能跑完。
source-stalled-hint = 關掉其他程式，再評一次。

change-whole-division = { $quotient ->
    [none] { $text } 是整數除法，小數在這一步就不見了，但題目要到最後才捨去。
   *[other] { $text } 是整數除法，結果是 { $quotient }，小數不見了。
}
change-true-division = Python 的 / 算出來一定是小數，連 6 / 2 也是 3.0。
change-rounding = { $text } 會進位，7.6 變成 8。這裡要的是無條件捨去。
change-whole-variable = { $text } 只能存整數，小數一存進去就不見了。
change-narrow-type = { $text } 的型別太小，數字存不準。
change-short-array = { $text } 開得太小，這組資料放不下，多出來的會寫到別的變數上。
change-by-value = { $language ->
    [c] 函式拿到的 { $text } 只是一份複本：複本變了，原本的沒變。可以傳位址，或把新的值 return 回去。
   *[other] 函式拿到的 { $text } 只是一份複本：複本變了，原本的沒變。
}
change-falls-through = case 不會自己結束。沒有 break，程式會接著執行下一個 case。
change-bare-or = 「或」的兩邊各是一個條件。單獨一個 { $text } 永遠算真，所以整個條件一定成立。
change-chained-comparison = 比較不能連著寫。{ $text } 會先把左半邊算成 0 或 1，再拿它去比。
change-digit = { $text } 還是字元。'1' 當成數字是 49，不是 1。
change-text-for-number = { $text } 還是字串，'1' 和 1 不一樣。
change-assigns = 一個 = 不是比較，是指定：變數被改掉了，條件也就成了那個值。
change-only-compares = == 只是問兩邊相不相等，什麼也不會改。
change-empty-body = 單獨一個分號也是一個敘述。if 或迴圈到它就結束了，管不到後面。
change-missing-braces = 不加大括號，if 和迴圈只管一個敘述。這一句不管怎麼縮排都在外面。
change-reads-line-end = %c 看到什麼讀什麼，空白和上一行的換行也會被讀進來。
change-no-address = scanf 要的是 { $text } 的位址，這裡給的卻是它的值。
change-not-called = 這裡只寫了 { $text } 的名字，並沒有呼叫它。
change-not-global = 在函式裡給名字指定值，得到的是函式自己的變數。這裡的 { $text } 和外面的不是同一個。
change-unset = { $text } 一開始不是 0，而是記憶體裡殘留的值。
change-not-else = 前一個 if 成立之後，這個 if 還是會再判斷一次。
change-only-else = 接在 else 後面，前一個條件一成立，這個就不判斷了。會不會兩個都要做？
change-boundary = 兩邊剛好相等的時候，應該怎樣？
change-comparison = 把這個比較唸出來，再唸一遍規則，問的是同一件事嗎？
change-logic = 這裡是兩個條件都要成立，還是有一個就好？
change-operator = 把這一行手算一遍，它的算法和規則不一樣。
change-brackets = 這一行先算哪個、後算哪個，和規則不一樣。
change-number = 對著題目，把這一行的每個數字核對一遍。
change-name = 核對這一行的每個變數：是你想用的那個嗎？位置對嗎？
change-text = 把這一行引號裡的內容一個字一個字對一遍。
change-more-conditions = 這一行少考慮了一種情況：還有什麼時候該做，或者不該做？
change-fewer-conditions = 這個條件裡有一部分是規則沒有的。
change-fixed-condition = 在這組輸入上，這個條件把程式帶錯了路。
change-offset = 這一行有個值差了 1。是從 0 數起，還是從 1 數起？
change-removal = 這一行做了規則在這裡沒要求的事。
change-move = 這一步沒錯，做的時機不對。什麼該在它前面，什麼該在它後面？
change-branch-order = 這幾個條件可能同時成立，程式只認排在前面的。該誰在前？
change-insertion = 這一行前後少了一個敘述。這個時候還有什麼要跟著變？
change-runs-once = do … while 先做再判斷，所以一次都不該做的時候，它也會做一次。
change-block-move = { change-move }
change-update = { change-insertion }
change-not-repeated = if 最多只做一次。這裡做一次一定夠嗎？
change-strcmp = 兩個字串相同時，{ $text } 傳回的是 0，而 0 算是假。
change-shared-list = 這樣寫並沒有造出新的串列，用的還是同一個：改一處，處處都跟著變。
change-never-updated = 迴圈裡用 { $text } 來判斷，可是它從頭到尾都沒變過。
change-worked-out-once = { $text } 只在這裡算了一次。後來別的值變了，它不會自己跟著變。
change-pointer-moved = { $text } 移動的是指標，它指向的那個值並沒有變。
source-no-choose = 沒有找到帶四個參數的 choose 函式。
source-no-choose-hint = 機器人不用寫 main。照範本保留 choose(turn, mine, theirs, their_last)，再檢查拼字。
source-never-ready = 還沒輪到呼叫 choose，程式就結束了，或者用完了時間、記憶體。
source-never-ready-hint = 看看 choose 外面有沒有迴圈，或者特別大的陣列。
