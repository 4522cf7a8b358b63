f = open("in.txt", "r")
s = f.readline().strip()
f.close()
lst = []
t = ""
for ch in s:
    t = t + ch
    if ch in "Q123":
        lst.append(t)
        t = ""

mingIQ = 0
hongIQ = 0
shuchu = ""
yingjia = ""
huihe = 1
for h in lst:
    if huihe == 2 or (huihe == 3 and lst[1] == "IQ") or (mingIQ < 3 and hongIQ >= 2):
        dun = 1 if huihe == 2 else 2
        shuchu += "DEFEND" + str(dun)
        mingIQ -= 1
        if h[0] == "A" and int(h[-1]) > dun:
            yingjia = "HONG"
            break
    elif mingIQ >= 3:
        shuchu += "ATTACK3"
        mingIQ -= 3
        if int(h[-1]) < 3:
            yingjia = "MING"
            break
    else:
        shuchu += "IQ"
        mingIQ += 1
        if h[0] == "A":
            yingjia = "HONG"
            break
    if h == "IQ":
        hongIQ += 1
    elif h in ("ATTACK2", "DEFEND3"):
        hongIQ -= 2
    elif h == "ATTACK3":
        hongIQ -= 3
    else:
        hongIQ -= 1
    huihe += 1

f = open("16020205.txt", "w")
f.write(shuchu + "\n" + yingjia + "\n")
f.close()
