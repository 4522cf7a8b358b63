### Sentences for what the core reports of Nim. The page and the command both use them.

nim-take = Turn { $step } takes { $take }.
mistake-always-takes-most = Always takes the most
why-always-takes-most = The program takes as many stones as it may. Leave a multiple of one more than the most.
