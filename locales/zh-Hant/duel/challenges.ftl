### What follows a pass on the duel.

## The wrong programs

break-truncate-early = 還沒乘上「生命力 + 10」，它就把小數捨去了。範例的數字都是整十，剛好看不出來。
break-fight-after-last-move = 它每走一步就看要不要打，最後一步也不例外。最後一步才碰上，是不打的。
break-zero-survives = 該寫 > 的地方寫成了 >=，生命力剛好是 0 的人還在走。

## A billion steps

harder-duel = 走十億步
harder-duel-task = 還是這一題，但 N 最大到 10⁹，每筆測資限時 0.2 秒。改好程式再執行看看。
topic-short = N 很小
topic-harmless = 打不痛
topic-worn = 越打越弱
topic-fallen = 有人倒下
billion-found-time = 十億步，一步一步走是來不及的。
billion-rule-time = 走廊就這麼長，兩人走著走著總會重複。找找規律。
hint-billion-time-1 = 先不管交手。X 走幾步會回到原地，方向也一樣？Z 呢？
hint-billion-time-2 = 位置每 36 步重複一次，生命力可不是。生命力會一直扣下去嗎？
hint-billion-time-3 = 36 步算一圈。哪一圈誰都沒扣血，剩下的步數就可以除以 36 取餘數。
billion-found-short = N 很小的時候，程式反而錯了。
hint-billion-short-1 = 真的開始重複了才能跳。前面那幾次交手，一次也不能少。
billion-found-harmless = 這筆測資誰也不會扣血，答案卻不對。
hint-billion-harmless-1 = 位置和方向都一樣才算重複。再數數看：跳完還剩幾步？
billion-found-worn = 兩人越打越弱、誰也沒倒下時，答案不對。
hint-billion-worn-1 = 攻擊力很低時，一次只扣 1 點，可以打好幾千步。是不是生命力還在變，你就開始跳了？
billion-found-fallen = 有人倒下時，答案不對。
hint-billion-fallen-1 = 可能好幾千步以後才有人倒下。倒下的留在原地，另一個要一直走到第 N 步。
