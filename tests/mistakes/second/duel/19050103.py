f = open("in.txt")
s = f.read().split()
f.close()
out = open("19050103.txt", "w")
while len(s) > 0:
    n = int(s[0])
    if s[1] == "X":
        x = s[2:6]
        z = s[7:11]
    else:
        z = s[2:6]
        x = s[7:11]
    s = s[11:]
    x1, x2, x3, x4 = map(int, x)   # 位置 内力 武艺 生命
    z1, z2, z3, z4 = map(int, z)
    dx = 1
    dz = 2
    for i in range(1, n):
        if x1 == z1 and x4 > 0 and z4 > 0:
            a = (x2 * 5 + x3 * 5) * (x4 + 10) // 1000
            b = (z2 * 2 + z3 * 8) * (z4 + 10) // 1000
            x4 = x4 - b
            z4 = z4 - a
        if x4 <= 0 or z4 <= 0:
            break
        if x4 > 0:
            x1 = x1 + dx
        if z4 > 0:
            z1 = z1 + dz
        if x1 > 19:
            x1 = 38 - x1
            dx = -dx
        elif x1 < 1:
            x1 = 2 - x1
            dx = -dx
        if z1 > 19:
            z1 = 38 - z1
            dz = -dz
        elif z1 < 1:
            z1 = 2 - z1
            dz = -dz
    out.write("X " + str(x1) + " " + str(x4) + "\n")
    out.write("Z " + str(z1) + " " + str(z4) + "\n")
out.close()
