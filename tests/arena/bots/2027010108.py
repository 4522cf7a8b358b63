# bot: 记仇小本本
benben = {}   # 对面有几点气的时候出过什么
shangci = 0


def choose(turn, mine, theirs, their_last):
    global shangci
    if turn > 1:
        d = benben.setdefault(shangci, {})
        d[their_last] = d.get(their_last, 0) + 1
    shangci = min(theirs, 3)

    if shangci in benben:
        cai = max(benben[shangci], key=benben[shangci].get)
    elif theirs == 0:
        cai = "IQ"
    else:
        cai = "ATTACK1"

    if cai == "IQ" and mine >= 1:
        return "ATTACK1"
    if cai in ("ATTACK1", "DEFEND1") and mine >= 2:
        return "ATTACK2"
    if mine >= 3:
        return "ATTACK3"
    if cai == "ATTACK1":
        return "DEFEND1"
    if cai == "ATTACK2" and mine >= 1:
        return "DEFEND2"
    if cai == "ATTACK3" and mine >= 2:
        return "DEFEND3"
    return "IQ"
