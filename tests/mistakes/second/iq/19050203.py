s = input().strip()
s = s.replace("IQ", " IQ").replace("ATTACK", " ATTACK").replace("DEFEND", " DEFEND")
hong = s.split()


def nengliang(g):
    if g == "IQ":
        return 1
    elif g == "DEFEND1" or "DEFEND2":
        return -1
    elif g == "DEFEND3":
        return -2
    else:
        return -int(g[6])


def dengji(g):
    if g == "IQ":
        return 0
    return int(g[6])


e1 = 0
e2 = 0
ming = []
winner = "UNDECIDED"
for i in range(len(hong)):
    if i == 0:
        m = "IQ"
    elif i == 1:
        m = "DEFEND1"
    elif i == 2 and hong[i] == "IQ":
        m = "DEFEND2"
    elif e1 >= 3:
        m = "ATTACK3"
    elif e2 >= 2:
        m = "DEFEND2"
    else:
        m = "IQ"
    ming.append(m)
    e1 += nengliang(m)
    e2 += nengliang(hong[i])
    if "ATTACK" in m and dengji(m) > dengji(hong[i]):
        winner = "MING"
        break
    if "ATTACK" in hong[i] and dengji(hong[i]) > dengji(m):
        winner = "HONG"
        break
print("".join(ming))
print(winner)
