from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
fen = [0] * n
for i in range(n):
    for j in range(n):
        x = Billy_Tells_You_Aij(i + 1, j + 1)
        fen[i] += x
        fen[j] += x

# 每次选剩下的里面最大的
while True:
    wo = fen.index(max(fen))
    fen[wo] = -1
    ta = You_Choose(wo + 1)
    fen[ta] = -1
