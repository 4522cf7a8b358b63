from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
biao = []
for i in range(1, n+1):
    biao.append([Billy_Tells_You_Aij(i, j) for j in range(1, n+1)])
hang = list(map(sum, biao))
lie = list(map(sum, zip(*biao)))
shunxu = sorted(range(1, n+1), key=lambda k: hang[k-1]+lie[k-1], reverse=True)
bili = set()  # 比利选过的
for k in shunxu:
    if k not in bili:
        bili.add(You_Choose(k))
