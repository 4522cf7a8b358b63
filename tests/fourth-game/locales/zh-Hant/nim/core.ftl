### Sentences for what the core reports of Nim. The page and the command both use them.

nim-take = 第 { $step } 步拿走 { $take } 顆石頭。
mistake-always-takes-most = 每次都拿最多
why-always-takes-most = 程式每次能拿幾顆就拿幾顆。要讓剩下的顆數剛好是「上限加 1」的倍數。
