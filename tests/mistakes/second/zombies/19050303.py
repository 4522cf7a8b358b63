from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
score = [0] * (n + 1)
for i in range(1, n + 1):
    for j in range(1, n + 1):
        z = Billy_Tells_You_Aij(i, j)
        score[i] += z
        score[j] += z

left = list(range(1, n + 1))  # 还没被选的数
while len(left) > 0:
    values = [score[k] for k in left]
    x = values.index(max(values)) + 1
    y = You_Choose(x)
    left.remove(x)
    left.remove(y)
