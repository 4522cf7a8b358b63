from lib1859 import *

Billy_Starts_The_Game()
N = Billy_Tells_You_N()
w = [0] * (N + 1)
for r in range(1, N + 1):
    for c in range(1, N + 1):
        t = Billy_Tells_You_Aij(r, c)
        w[r] += t
        w[c] += t

# 博弈搜索，返回(分差, 选哪个)
def dfs(rest):
    if len(rest) == 0:
        return 0, 0
    best = None
    for x in rest:
        v = w[x] - dfs(rest - {x})[0]
        if best is None or v > best[0]:
            best = (v, x)
    return best

rest = set(range(1, N + 1))
while True:
    x = dfs(rest)[1]
    rest.discard(x)
    rest.discard(You_Choose(x))
