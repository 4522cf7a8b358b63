s = input().strip()
s = s.replace("IQ", "IQ ").replace("1", "1 ").replace("2", "2 ").replace("3", "3 ")
hong = s.split()
cost = {"IQ": -1, "ATTACK1": 1, "ATTACK2": 2, "ATTACK3": 3,
        "DEFEND1": 1, "DEFEND2": 1, "DEFEND3": 2}
a = 0   # 小明的能量
b = 0   # 小红的能量
ans = ""
win = "UNDECIDED"
for i in range(len(hong)):
    h = hong[i]
    if i == 0:
        m = "IQ"
    elif i == 1:
        m = "DEFEND1"
    elif i == 2 and hong[1] == "IQ":
        m = "DEFEND2"
    elif a >= 3:
        m = "ATTACK3"
    elif b >= 2:
        m = "DEFEND2"
    else:
        m = "IQ"
    ans += m
    a -= cost[m]
    b -= cost[h]
    if m == "ATTACK3":
        if h == "ATTACK3" or "DEFEND3":
            continue
        win = "MING"
        break
    if h.startswith("ATTACK"):
        if m == "IQ" or h[-1] > m[-1]:
            win = "HONG"
            break
print(ans)
print(win)
