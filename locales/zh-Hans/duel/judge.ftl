### What the judge tells a student of the duel. The page and the command both use it.

## The checklist

topic-steps = 步数
topic-walk = 走路
topic-wall = 碰墙
topic-meeting = 相遇
topic-attack = 攻击力
topic-death = 倒下

## What the program did

duel-found-z-first = 输入里 Z 写在 X 前面时，程序就错了。
duel-found-layout = 输入的格式和样例稍有不同，程序就读错了。
duel-found-start = 一步都还没走，你的 { $hero } 就在第 { $cell } 格，生命力 { $life }。
duel-found-count = N = { $asked } 时，程序走了 { $ran } 步。
duel-found-no-steps = N = 0 时一步也不走，应该原样输出。
hint-duel-no-steps-1 = N 可以是 0，这时既不打也不走。do-while 循环至少会执行一次。
duel-found-move = 第 { $step } 步，你的 { $hero } 从 { $from } 走到了 { $to }。
duel-found-stays = 第 { $step } 步，你的 { $hero } 停在第 { $from } 格没动。
duel-found-life = 第 { $step } 步，你的 { $hero } 生命力从 { $lifeBefore } 变成了 { $life }。
duel-found-life-same = 第 { $step } 步，你的 { $hero } 生命力还是 { $life }，一点没少。
duel-found-fraction = 第 { $step } 步之后，你的 { $hero } 生命力是 { $life }，不是整数。
duel-found-no-fight = 第 { $step } 步，程序没让两人交手。

## What the rules say

duel-rule-wild = 这么大的数，多半是有个变量没赋初值。
duel-rule-start = 按输入，他应该在第 { $cell } 格，生命力 { $life }。
duel-rule-walk = 他应该走到第 { $rightCell } 格。
duel-rule-outside = 没有第 { $to } 格。他应该碰墙弹回来，停在第 { $rightCell } 格。
duel-rule-bounce = 他应该走到尽头再弹回来，停在第 { $rightCell } 格。
duel-rule-turn = 只有到了尽头才掉头，所以他应该走到第 { $rightCell } 格。
duel-rule-own-way = 碰墙的是 { $other }。{ $hero } 方向不变，应该走到第 { $rightCell } 格。
duel-rule-fight = 这一步开始时两人都在第 { $from } 格，应该先交手再走。
duel-rule-apart = 这一步开始时 { $hero } 在第 { $from } 格，{ $other } 在第 { $otherCell } 格，不该交手。
duel-rule-once = 每一步每人只出手一次，他的生命力应该是 { $rightLife }。
duel-rule-then-move = 交手不影响走路，他应该照常走到第 { $rightCell } 格。
duel-rule-attack = 应该是 { $rightLife }，因为 { $other } 的攻击力是 { $formula }。
duel-rule-lies = 生命力是 { $rightLife }，他已经倒下，应该留在第 { $rightCell } 格。
duel-rule-alive = 生命力还有 { $rightLife }，他还活着，应该走到第 { $rightCell } 格。
duel-rule-walks-on = { $other } 倒下了，但 { $hero } 还要接着走，走到第 { $rightCell } 格。
duel-rule-body = 有人倒下以后就不再交手，应该还是 { $rightLife }。
duel-rule-negative = 应该是 { $rightLife }。生命力是负数也照样输出。

## Hints

hint-duel-input-1 = 每行依次是字母、位置、内力、武艺、生命力。逐行运行到刚读完的地方：每个变量里的数都对吗？
hint-duel-input-2 = 谁在前不一定，要看字母。C 语言里写 " %c"，前面留个空格，才能跳过换行。
hint-duel-digits-1 = N 最多有三位数。要当成整数来读，不能只读一个字符。
hint-duel-output-1 = 先输出 X 再输出 Z，每行是字母、位置、生命力。位置从 1 数起。
hint-duel-steps-1 = 数一数：N 取这个值时，循环执行了几次？
hint-duel-steps-2 = 从 0 开始用 < N，从 1 开始用 <= N。循环里面别改计数器，也别提前跳出。
hint-duel-walk-1 = 两人一开始都面朝右，每步走的格数不同。
hint-duel-walk-2 = 每个人都是朝自己的方向、走自己的格数吗？新位置存回去了吗？
hint-duel-wall-1 = 把这一步一格一格地手算一遍：走之前他朝哪边，走完又朝哪边？
hint-duel-wall-2 = 他可能一开始就站在尽头，也可能走到一半才碰壁。这两种情况，左右两头，程序都让他掉头了吗？
hint-duel-meeting-1 = 每一步里，程序什么时候判断两人在不在同一格？
hint-duel-meeting-2 = 每一步都是：同格就交手一次，然后两人都走。擦肩而过不算。
hint-duel-attack-1 = 逐行运行到交手的地方：程序算出的攻击力是多少？按公式又该是多少？
hint-duel-attack-2 = 两个攻击力都算好了，才扣生命力吗？小数部分是最后才去掉的吗？注意 0.2 这样的小数有误差，整数没有。
hint-duel-death-1 = 把程序里判断死活的地方都找出来看一遍。
hint-duel-death-2 = 生命力大于 0 才算活着。两人都活着才交手；交手后谁还活着，谁就接着走。
