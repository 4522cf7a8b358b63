chant = { $number ->
    [3] Three!
    [2] Two!
   *[1] One!
}
cry-block = Blocked!
cry-cancel = Cancelled!
cry-hit = Hit!
