import sys


def gongji(h, a, b):
    return (a * h["force"] + b * h["skill"]) * (h["life"] + 10) / 1000


def zou(h, bu):
    if h["life"] <= 0:
        return
    p = h["pos"] + bu * h["dir"]
    if p > 19:
        p = 38 - p
        h["dir"] = -1
    if p < 1:
        p = 2 - p
        h["dir"] = 1
    h["pos"] = p


lines = [l for l in sys.stdin.read().split("\n") if l.strip() != ""]
for k in range(0, len(lines), 3):
    n = int(lines[k])
    ren = {}
    for l in lines[k + 1:k + 3]:
        t = l.split()
        ren[t[0]] = {"pos": int(t[1]), "force": int(t[2]), "skill": int(t[3]), "life": int(t[4]), "dir": 1}
    X = ren["X"]
    Z = ren["Z"]
    for _ in range(n):
        if X["pos"] == Z["pos"] and X["life"] > 0 and Z["life"] > 0:
            ax = gongji(X, 5, 5)
            az = gongji(Z, 2, 8)
            X["life"] -= az
            Z["life"] -= ax
        zou(X, 1)
        zou(Z, 2)
    print("X %d %d" % (X["pos"], X["life"]))
    print("Z %d %d" % (Z["pos"], Z["life"]))
