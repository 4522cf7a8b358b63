f = open("in.txt")
words = f.read().split()
f.close()
out = open("20060112.txt", "w")

while len(words) > 0:
    N = int(words.pop(0))
    info = {}
    for _ in range(2):
        name = words.pop(0)
        info[name] = {"wz": int(words.pop(0)), "nl": int(words.pop(0)),
                      "wy": int(words.pop(0)), "sm": int(words.pop(0)), "fx": 1}
    xu = info["X"]
    zhu = info["Z"]
    count = 0
    while count < N:
        if xu["wz"] == zhu["wz"] and xu["sm"] > 0 and zhu["sm"] > 0:
            gj1 = round((xu["nl"] * 5 + xu["wy"] * 5) * (xu["sm"] + 10) / 1000)
            gj2 = round((zhu["nl"] * 2 + zhu["wy"] * 8) * (zhu["sm"] + 10) / 1000)
            xu["sm"] -= gj2
            zhu["sm"] -= gj1
        if xu["sm"] > 0:
            xu["wz"] += xu["fx"]
            if xu["wz"] == 20:
                xu["wz"] = 18
                xu["fx"] = -1
            if xu["wz"] == 0:
                xu["wz"] = 2
                xu["fx"] = 1
        if zhu["sm"] > 0:
            zhu["wz"] += zhu["fx"] * 2
            if zhu["wz"] >= 20:
                zhu["wz"] = 38 - zhu["wz"]
                zhu["fx"] = -1
            if zhu["wz"] <= 0:
                zhu["wz"] = 2 - zhu["wz"]
                zhu["fx"] = 1
            count += 1
    out.write("X " + str(xu["wz"]) + " " + str(xu["sm"]) + "\n")
    out.write("Z " + str(zhu["wz"]) + " " + str(zhu["sm"]) + "\n")
out.close()
