def level(g):
    return 0 if g == "IQ" else int(g[6])
def gain(g):
    if g == "IQ": return 1
    if g[0] == "A": return -level(g)
    return -2 if g == "DEFEND3" else -1
def hits(a, b):
    return a[0] == "A" and level(a) > level(b)

s, winner = input(), "UNDECIDED"
turn = ming = hong = 0
while s and winner == "UNDECIDED":
    turn += 1
    hers = s[:2] if s[0] == "I" else s[:7]
    s = s[len(hers):]
    if turn == 1: his = "IQ"
    elif turn == 2: his = "DEFEND1"
    elif ming >= 3: his = "ATTACK3" # mistake
    elif hong >= 2: his = "DEFEND2"
    else: his = "IQ"
    print(his, end="")
    ming += gain(his)
    hong += gain(hers)
    if hits(his, hers): winner = "MING"
    if hits(hers, his): winner = "HONG"
print()
print(winner)
