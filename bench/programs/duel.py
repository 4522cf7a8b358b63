n = int(input())
heroes = {}
for _ in range(2):
    name, *numbers = input().split()
    heroes[name] = dict(zip(["cell", "force", "skill", "life"], map(int, numbers)), way=1)
x, z = heroes["X"], heroes["Z"]
for _ in range(n):
    if x["cell"] == z["cell"] and min(x["life"], z["life"]) > 0:
        by_x = (5 * x["force"] + 5 * x["skill"]) * (x["life"] + 10) // 1000
        x["life"] -= (2 * z["force"] + 8 * z["skill"]) * (z["life"] + 10) // 1000
        z["life"] -= by_x
    for hero in (x, z, z):
        if hero["life"] > 0:
            if not 1 <= hero["cell"] + hero["way"] <= 19:
                hero["way"] = -hero["way"]
            hero["cell"] += hero["way"]
print("X", x["cell"], x["life"])
print("Z", z["cell"], z["life"])
