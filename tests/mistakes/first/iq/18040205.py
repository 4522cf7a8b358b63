import re

COST = {"IQ": -1, "ATTACK1": 1, "ATTACK2": 2, "ATTACK3": 3,
        "DEFEND1": 1, "DEFEND2": 1, "DEFEND3": 2}


def level(g):
    if g == "IQ":
        return 0
    return int(g[-1])


def kills(a, b):
    return a.startswith("ATTACK") and level(a) > level(b)


def main():
    moves = re.findall("IQ|ATTACK[123]|DEFEND[123]", input())
    ming = hong = 0
    record = []
    result = "UNDECIDED"
    for turn, g in enumerate(moves, 1):
        mine = "IQ"
        if turn == 2:
            mine = "DEFEND1"
        elif turn == 3 and moves[turn - 1] == "IQ":
            mine = "DEFEND2"
        elif ming >= 3:
            mine = "ATTACK3"
        elif hong >= 2:
            mine = "DEFEND2"
        if kills(mine, g):
            result = "MING"
            break
        if kills(g, mine):
            result = "HONG"
            break
        record.append(mine)
        ming -= COST[mine]
        hong -= COST[g]
    print("".join(record))
    print(result)


main()
