### What the judge tells a student of the IQ game. The page and the command both use it.

## The checklist

topic-energy = 能量
topic-result = 胜负

## What the program did

iq-found-gesture = 第 { $turn } 回合，你的小明出了 { $given }。
iq-found-echo = 程序输出了小红的手势，其实只要输出小明的。
iq-found-skips = 程序好像没读到小红的 { $hong }，直接跳过去了。
iq-found-only-one = 不管打了几个回合，程序都只输出一个手势。
iq-found-too-many = 小明出的手势比输入里小红的还多。
iq-found-lacks-last = 程序漏掉了小明的最后一个手势。
iq-found-stops = 程序到第 { $turn } 回合就停了。
iq-found-ends = 程序在第 { $turn } 回合就结束了，判 { $winner } 赢。
iq-found-goes-on = 第 { $turn } 回合之后，程序还在往下打。
iq-found-winner = 程序的结论是 { $winner }。
iq-found-no-winner = 程序没有输出赢家。

## What the rules say

iq-rule-applies = 这时小明有 { $mingHolds } 点能量，小红有 { $hongHolds } 点。最先符合的是规则 { $rule }，应该出 { $ming }。
iq-rule-last = 分出胜负的那一回合也要输出。
iq-rule-skipped = 这是她第 { $turn } 回合的手势，和别的手势一样要算。
iq-rule-goes-on = 还没有人被打中，小红的手势也还没用完。
iq-rule-open = 这一局有能量不够硬出、或者同级对攻的情况。题目没说怎么算，不算你错。

## Hints

hint-iq-input-1 = 逐行看看字符串是怎么切的：小红的手势有没有切错、切漏？
hint-iq-input-2 = IQ 占 2 个字符，其他手势都占 7 个。整行可能有几百个字符。
hint-iq-output-1 = 第一行是小明的全部手势，连着写；第二行是 MING 或 HONG。
hint-iq-output-2 = 先输出小明的手势，再判断这一局有没有结束。
hint-iq-choice-1 = 对着代码把六条规则过一遍：有没有漏？顺序对吗？数字对吗？
hint-iq-choice-2 = 回合从 1 数起；哪条规则先符合就用哪条；小明选好手势，才算这一回合的能量。
hint-iq-energy-1 = 一回合一回合地逐行看，把两人的能量和正确的过程对一对：从哪一回合开始不一样？
hint-iq-energy-2 = 两人都从 0 开始。每个回合（包括头几个）各按自己的手势加减一次。
hint-iq-gesture = 重点看看出 { $gesture } 时能量是怎么算的。
hint-iq-result-1 = 就拿这两个手势，把判胜负的那段代码走一遍。
hint-iq-result-2 = 攻击能打中 IQ、更低级的攻击和更低级的防御。第一次打中就定了胜负，后面的不算。
