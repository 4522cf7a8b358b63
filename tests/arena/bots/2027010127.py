# bot: 三思而后行
jilu = []

def choose(turn, mine, theirs, their_last):
    if turn == 1:
        jilu.clear()
        return "IQ"
    jilu.append(their_last)
    if theirs == 0:
        if mine >= 2:
            return "ATTACK2"
        return "IQ"
    # 他连着攒了两次，看看再前一次是不是在防
    if len(jilu) >= 2 and jilu[-1] == "IQ" and jilu[-2] == "IQ":
        if jilu[-3] == "DEFEND1" and mine >= 1:
            return "DEFEND2"
    if mine >= 2:
        return "ATTACK2"
    if jilu.count("DEFEND1") >= 2:
        return "IQ"
    if mine == 1 and turn % 4 == 0:
        return "ATTACK1"
    return "DEFEND1"
