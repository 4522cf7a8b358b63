### What follows a pass on the duel.

## The wrong programs

break-truncate-early = 还没乘“生命力 + 10”，它就把小数舍掉了。样例的数都是整十，正好看不出来。
break-fight-after-last-move = 它每走一步就看要不要打，最后一步也不例外。最后一步才碰上，是不打的。
break-zero-survives = 该写 > 的地方写成了 >=，生命力正好是 0 的人还在走。

## A billion steps

harder-duel = 走十亿步
harder-duel-task = 还是这道题，但 N 最大到 10⁹，每组数据限时 0.2 秒。改好程序，点“运行并检查”。
topic-short = N 很小
topic-harmless = 打不疼
topic-worn = 越打越弱
topic-fallen = 有人倒下
billion-found-time = 十亿步，一步一步走是来不及的。
billion-rule-time = 走廊就这么长，两人走着走着总会重复。找找规律。
hint-billion-time-1 = 先不管交手。X 走多少步会回到原地，朝向也一样？Z 呢？
hint-billion-time-2 = 位置每 36 步重复一次，生命力可不是。生命力会一直减下去吗？
hint-billion-time-3 = 36 步算一圈。哪一圈谁都没掉血，剩下的步数就可以对 36 取余。
billion-found-short = N 很小的时候，程序反而错了。
hint-billion-short-1 = 真的开始重复了才能跳。前面那几次交手，一次也不能少。
billion-found-harmless = 这组数据谁也不掉血，答案却不对。
hint-billion-harmless-1 = 位置和朝向都一样才算重复。再数数：跳完还剩几步？
billion-found-worn = 两人越打越弱、谁也没倒下时，答案不对。
hint-billion-worn-1 = 攻击力很低时，一次只掉 1 点，能打几千步。是不是生命力还在变，你就开始跳了？
billion-found-fallen = 有人倒下时，答案不对。
hint-billion-fallen-1 = 可能几千步以后才有人倒下。倒下的留在原地，另一个要一直走到第 N 步。
