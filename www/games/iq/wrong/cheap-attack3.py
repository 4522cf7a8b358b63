def level(g):
    return 0 if g == "IQ" else int(g[6])
def gain(g):
    if g == "IQ": return 1
    if g == "ATTACK2" or level(g) == 3: return -2 # mistake
    return -1
def hits(a, b):
    return a[0] == "A" and level(a) > level(b)

s, last, winner = input(), "", "UNDECIDED"
turn = ming = hong = 0
while s and winner == "UNDECIDED":
    turn += 1
    hers = s[:2] if s[0] == "I" else s[:7]
    s = s[len(hers):]
    if turn == 1: his = "IQ"
    elif turn == 2: his = "DEFEND1"
    elif turn == 3 and last == "IQ": his = "DEFEND2"
    elif ming >= 3: his = "ATTACK3"
    elif hong >= 2: his = "DEFEND2"
    else: his = "IQ"
    print(his, end="")
    ming += gain(his)
    hong += gain(hers)
    last = hers
    if hits(his, hers): winner = "MING"
    if hits(hers, his): winner = "HONG"
print()
print(winner)
