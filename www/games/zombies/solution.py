from lib1859 import *


def largest_free(n, total, taken):
    best = 0
    for x in range(1, n + 1):
        if taken[x]:
            continue
        if best == 0 or total[x] > total[best]:
            best = x
    return best


Billy_Starts_The_Game()
n = Billy_Tells_You_N()
# en: total[x] is row x's sum plus column x's.
# zh-Hans: total[x] 是第 x 行与第 x 列的总和。
# zh-Hant: total[x] 是第 x 橫列加第 x 直行的總和。
total = [0] * (n + 1)
taken = [False] * (n + 1)
for i in range(1, n + 1):
    for j in range(1, n + 1):
        zombies = Billy_Tells_You_Aij(i, j)
        total[i] += zombies
        total[j] += zombies

# en: The last You_Choose ends the program.
# zh-Hans: 游戏结束时，You_Choose 会结束程序。
# zh-Hant: 遊戲結束時，You_Choose 會結束程式。
while True:
    mine = largest_free(n, total, taken)
    taken[mine] = True
    billys = You_Choose(mine)
    taken[billys] = True
