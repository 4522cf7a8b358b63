### What the judge tells a student of the zombie grid. The page and the command both use it.

## Verdicts

verdict-not-started = 没有先调用 Billy_Starts_The_Game
verdict-repeated-pick = 编号选重了
verdict-pick-out-of-range = 编号不在 1 到 N 之间
verdict-cell-out-of-range = 问的格子不在棋盘上
verdict-bad-line = 输出了不该输出的内容

## The checklist

topic-calls = 四个函数

## What the program did, and what the rules say

judge-board = （子任务 { $subtask }，N = { $n }）
zombies-found-not-started = 还没调用 Billy_Starts_The_Game，程序就调用了别的函数。
zombies-rule-not-started = 这个函数必须最先调用。
zombies-found-repeated-pick = 程序选了 { $text }，可它已经被选走了。
zombies-rule-repeated-pick = 自己选过的要记下来，比利选的（You_Choose 的返回值）也要记。
zombies-found-pick-out-of-range = 程序选了 { $text }。
zombies-rule-pick-out-of-range = 哪怕消灭不了僵尸，也要从 1 到 { $n } 里选一个没人选过的编号。
zombies-found-cell-out-of-range = 程序调用了 Billy_Tells_You_Aij({ $text })。
zombies-rule-cell-out-of-range = 行号和列号都是从 1 到 { $n }。
zombies-found-bad-line = 程序输出了“{ $text }”。
zombies-rule-bad-line = 这道题只能调用四个函数，不能自己输入输出。调试信息请写到 stderr。
zombies-found-early-exit = 还有 { $left } 个编号没选（共 { $n } 个），程序就结束了。
zombies-rule-early-exit = 一直调用 You_Choose 就行，游戏结束时它会替你结束程序。
zombies-found-pick = 第 { $step } 手，程序选了 { $number }。
zombies-rule-pick = 选 { $best } 才能赢比利 { $target } 只，这一手亏了 { $loss }。
zombies-found-slow = N = { $n } 时，程序超时了。
zombies-rule-slow = 小一些的棋盘都对。用 N = { $n } 的棋盘逐行运行，看看哪几行执行得最多。

## Hints

hint-zombies-calls-1 = 用这张小棋盘手算一遍，把程序的每次调用都写下来。
hint-zombies-choice-1 = 选一个编号，既是自己拿分，也是不让比利拿分。它会影响哪些格子？
hint-zombies-choice-2 = 把每一格对半分：一半给行号，一半给列号。这样一个编号值多少？
hint-zombies-choice-3 = 在这张棋盘上，程序认为每个编号值多少？看看它漏算了哪些格子，特别是行号和列号相同的那一格。
hint-zombies-large-1 = 小棋盘都对。N = 1000、每格 1000 只时，你的数组和变量装得下吗？
hint-zombies-slow-1 = 数一数循环套了几层。三层都到 N，N = 1000 时就是十亿次。
hint-zombies-slow-2 = 每选一次，程序都重新算了些什么？算出来的会变吗？

## Known mistakes

mistake-diagonal = 只看对角线
why-diagonal = 程序只挑对角线上最大的，没算同一行、同一列的其他格子。
mistake-row = 只算了行，没算列
why-row = 程序只比每一行的和，没把列算进去。
mistake-kills = 只顾眼前
why-kills = 程序只挑这一手消灭最多的，没考虑以后。
