from lib1859 import *

Billy_Starts_The_Game()
n = Billy_Tells_You_N()
# en: a[i][j] zombies are in row i, column j, both from 1.
# zh-Hans: 第 i 行第 j 列有 a[i][j] 只僵尸，下标从 1 开始。
# zh-Hant: 第 i 橫列、第 j 直行有 a[i][j] 隻殭屍，編號從 1 開始。
a = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    for j in range(1, n + 1):
        a[i][j] = Billy_Tells_You_Aij(i, j)

# en: Your turn: keep picking, with You_Choose(x).
# zh-Hans: 轮到你了：反复调用 You_Choose(x) 来选编号。
# zh-Hant: 換你了：重複呼叫 You_Choose(x) 來選編號。
# en: It returns Billy's pick, and ends the program after the last.
# zh-Hans: 它返回比利选的编号；游戏结束时会直接结束程序。
# zh-Hant: 它會回傳比利選的編號；遊戲結束時會直接結束程式。
