def choose(turn, mine, theirs, their_last):
    # 攒 防 攒 打，一直循环
    taolu = ["IQ", "DEFEND1", "IQ", "ATTACK2"]
    return taolu[(turn - 1) % 4]
