def move(p, d, k):
    p = p + d * k
    if p > 19:
        return 38 - p, -1
    if p < 1:
        return 2 - p, 1
    return p, d


def solve(n, x, z):
    px, fx, sx, lx = x
    pz, fz, sz, lz = z
    dx = dz = 1
    while n > 0:
        n -= 1
        if px == pz and min(lx, lz) > 0:
            ax = int((fx + sx) * (lx + 10) / 200)
            az = int((2 * fz + 8 * sz) * (lz + 10) / 1000)
            lx -= az
            lz -= ax
        if lx > 0:
            px, dx = move(px, dx, 1)
        if lz > 0:
            pz, dx = move(pz, dz, 2)
    return "X %d %d\nZ %d %d\n" % (px, lx, pz, lz)


with open("in.txt", "r") as f:
    words = f.read().split()
ans = ""
while words:
    first = [int(w) for w in words[2:6]]
    second = [int(w) for w in words[7:11]]
    if words[1] == "X":
        ans += solve(int(words[0]), first, second)
    else:
        ans += solve(int(words[0]), second, first)
    words = words[11:]
with open("18040111.txt", "w") as f:
    f.write(ans)
