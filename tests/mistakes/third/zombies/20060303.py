from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
score = {}
for i in range(1, n + 1):
    score[i] = 0
for i in range(1, n + 1):
    for j in range(1, n + 1):
        z = Billy_Tells_You_Aij(i, j)
        score[i] += z

# 每次选剩下的里面最大的
while score:
    x = max(score, key=score.get)
    del score[x]
    y = You_Choose(x)
    del score[y]
