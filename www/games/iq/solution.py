# en: The first rule that fits decides.
# zh-Hans: 从上往下，用第一条符合的规则。
# zh-Hant: 由上往下，採用第一條符合的規則。
def choose(turn, last, ming_energy, hong_energy):
    if turn == 1:
        return "IQ"
    if turn == 2:
        return "DEFEND1"
    if turn == 3 and last == "IQ":
        return "DEFEND2"
    if ming_energy >= 3:
        return "ATTACK3"
    if hong_energy >= 2:
        return "DEFEND2"
    return "IQ"


def level(gesture):
    if gesture == "IQ":
        return 0
    return int(gesture[6])


def gain(gesture):
    if gesture == "IQ":
        return 1
    if gesture[0] == "A":
        return -level(gesture)
    if gesture == "DEFEND3":
        return -2
    return -1


def kills(a, b):
    return a[0] == "A" and level(a) > level(b)


hong = input().strip()
i = 0
turn = 0
ming_energy = 0
hong_energy = 0
last = ""
winner = "UNDECIDED"

while i < len(hong) and winner == "UNDECIDED":
    # en: IQ has 2 letters, the others 7.
    # zh-Hans: IQ 占 2 个字符，其余都占 7 个。
    # zh-Hant: IQ 佔 2 個字元，其他都佔 7 個。
    size = 7
    if hong[i] == "I":
        size = 2
    hers = hong[i:i + size]
    i += size

    turn += 1
    his = choose(turn, last, ming_energy,
                 hong_energy)
    print(his, end="")
    ming_energy += gain(his)
    hong_energy += gain(hers)
    last = hers
    if kills(his, hers):
        winner = "MING"
    if kills(hers, his):
        winner = "HONG"

print()
print(winner)
