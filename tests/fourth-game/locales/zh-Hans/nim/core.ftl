### Sentences for what the core reports of Nim. The page and the command both use them.

nim-take = 第 { $step } 步取走 { $take } 颗石子。
mistake-always-takes-most = 每次都取最多
why-always-takes-most = 程序每次能取几颗就取几颗。应该让剩下的石子数是“上限加 1”的倍数。
