# bot: 食堂冲刺冠军
# 思路：先试探几局，他第二回合爱攒气就抢先打，爱防就多攒一个
ju = 0
dierhui = {"IQ": 0, "ATTACK1": 0, "DEFEND1": 0, "DEFEND2": 0}

def choose(turn, mine, theirs, their_last):
    global ju
    if turn == 1:
        ju = ju + 1
        return "IQ"
    if turn == 2:
        if ju <= 3 or dierhui["ATTACK1"] > 0:
            return "DEFEND1"
        if dierhui["IQ"] >= 2:
            return "ATTACK1"
        return "IQ"
    if turn == 3:
        dierhui[their_last] += 1
    if mine >= 2:
        return "ATTACK2"
    if theirs == 0 or turn % 5 == 0:
        return "IQ"
    if theirs >= 2 and mine == 1:
        return "DEFEND2"
    return "DEFEND1"
