chant = { $number ->
    [3] 三！
    [2] 二！
   *[1] 一！
}
cry-block = 挡住了！
cry-cancel = 抵消了！
cry-hit = 打中了！
