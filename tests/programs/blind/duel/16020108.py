fin = open(r"C:\Users\lenovo\Desktop\in.txt")
n = int(fin.readline())
people = []
for i in range(2):
    s = fin.readline().split()
    people.append({"名字": s[0], "位置": int(s[1]), "内力": int(s[2]), "武艺": int(s[3]), "生命": int(s[4]), "方向": 1})
people.sort(key=lambda p: p["名字"])
xu, zhu = people

for i in range(n):
    if xu["位置"] == zhu["位置"] and xu["生命"] > 0 and zhu["生命"] > 0:
        a = int((0.5 * xu["内力"] + 0.5 * xu["武艺"]) * (xu["生命"] + 10) / 100 + 0.000001)
        b = int((0.2 * zhu["内力"] + 0.8 * zhu["武艺"]) * (zhu["生命"] + 10) / 100 + 0.000001)
        xu["生命"] -= b
        zhu["生命"] -= a
    for p in [xu, zhu, zhu]:  # 朱留香走两次
        if p["生命"] > 0:
            if not 1 <= p["位置"] + p["方向"] <= 19:
                p["方向"] *= -1
            p["位置"] += p["方向"]

for p in people:
    print("{} {} {}".format(p["名字"], p["生命"], p["位置"]))
