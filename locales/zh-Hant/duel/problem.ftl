### The problem of the duel, in our own words. www/ui/Prose.tsx says how a text is laid out.

problem-duel-teaser = 兩位俠客在走廊上來回走，碰上就打。走完 N 步，他們各在哪裡，還剩多少生命力？
problem-duel-topics = 模擬 · 迴圈與條件判斷
problem-duel-source = 改寫自一道程式設計入門課的作業，原型是 HDU 1107「武林」。
problem-duel-story = 小許飛刀（X）和朱留香（Z）被困在一條走廊裡。走廊有 { $cells } 格，由左到右編號 1 到 { $cells }，兩頭是牆。兩人來回走動，碰上了就要交手。請寫一個程式，算出 N 步之後兩人的狀況。
problem-duel-rules =
    - 每人有內力、武藝、生命力三個數值。兩人一開始都面向右，在兩面牆之間來回走。
    - { problem-duel-step }
    - 交手時，對方的攻擊力是多少，自己就扣多少生命力。{ problem-duel-blows }{ problem-duel-fraction }
    - { problem-duel-death }{ problem-duel-body }另一個人繼續走。
    | 俠客 | 攻擊力
    | X | ({ $x-force } × 內力 + { $x-skill } × 武藝) × (生命力 + 10) / 100
    | Z | ({ $z-force } × 內力 + { $z-skill } × 武藝) × (生命力 + 10) / 100
problem-duel-input =
    第一行是步數 N。接下來兩行，每行是一位俠客：字母、位置、內力、武藝、生命力。誰寫在前面都有可能。
    一個檔案裡可以連續放好幾筆測資。
problem-duel-output = 每筆測資輸出兩行，先 X 再 Z：字母，以及 N 步之後的位置和生命力。{ problem-duel-negative }
problem-duel-files = 從 `in.txt` 讀入，答案寫到以學號命名的檔案裡，例如 `15010101.txt`。在擂台裡，用鍵盤輸入、螢幕輸出也可以。
problem-duel-sample = 兩人一共交手四次，最後一次 Z 倒下了。
problem-duel-limits = N 小於 1000。內力和武藝介於 0 到 100，一開始的生命力介於 1 到 100。
problem-duel-forced = 走到一半碰到牆，就彈回來把剩下的走完。例如 Z 在第 18 格，面向右，會先到 19，再回到 18，然後面向左；左邊同理，是 2、1、2。我們試過的其他走法都對不上範例。

## What depends on the rules in force. The first is added to the rules of a variant.

problem-duel-variant =
    - { problem-duel-wall }
    - { problem-duel-last-fight }
problem-duel-step =
    { $move-first ->
        [on] 每一步裡，{ problem-duel-strides }。走完如果在同一格，就交手一次。
       *[off] 每一步裡，如果兩人在同一格，就交手一次。接著 { problem-duel-strides }。
    }
problem-duel-strides = X 走 { $x-stride } 格，Z 走 { $z-stride } 格
problem-duel-blows =
    { $blows ->
        [x-first] X 先出手，Z 用剩下的生命力還手，
        [z-first] Z 先出手，X 用剩下的生命力還手，
       *[together] 攻擊力都用交手前的生命力來算，
    }
problem-duel-fraction =
    { $round ->
        [on] 結果四捨五入。
       *[off] 小數無條件捨去。
    }
problem-duel-death =
    { $zero-survives ->
        [on] 生命力小於 0 才算死了，
       *[off] 生命力小於或等於 0 就是死了，
    }
problem-duel-body =
    { $corpse-walks ->
        [on] { problem-duel-walking-body }
       *[off] { problem-duel-lying-body }
    }
problem-duel-walking-body =
    { $corpse-fights ->
        [on] 但照樣走，照樣交手。
       *[off] 照樣走，但不再交手。
    }
problem-duel-lying-body =
    { $corpse-fights ->
        [on] 留在原地，但照樣交手。
       *[off] 留在原地，不再交手。
    }
problem-duel-negative =
    { $life-floor ->
        [on] 生命力是負數就輸出 0。
       *[off] 生命力是負數也照樣輸出。
    }
problem-duel-wall =
    { $wall ->
        [turn-first] 這一步會撞牆的話，就先掉頭再走。
        [stop] 走到一半碰到牆，就停在盡頭，下一步再掉頭。
       *[bounce] 走到一半碰到牆，就彈回來把剩下的走完。
    }
problem-duel-last-fight =
    { $last-fight ->
        [on] 最後一步走完如果在同一格，還要再交手一次。
       *[off] 最後一步結束後不再交手。
    }
