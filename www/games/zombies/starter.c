#include "lib1859.h"

// en: a[i][j] zombies are in row i, column j, both from 1.
// zh-Hans: 第 i 行第 j 列有 a[i][j] 只僵尸，下标从 1 开始。
// zh-Hant: 第 i 橫列、第 j 直行有 a[i][j] 隻殭屍，編號從 1 開始。
int a[1001][1001];

int main(void) {
    Billy_Starts_The_Game();
    int n = Billy_Tells_You_N();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            a[i][j] = Billy_Tells_You_Aij(i, j);

    // en: Your turn: keep picking, with You_Choose(x).
    // zh-Hans: 轮到你了：反复调用 You_Choose(x) 来选编号。
    // zh-Hant: 換你了：重複呼叫 You_Choose(x) 來選編號。
    // en: It returns Billy's pick, and ends the program after the last.
    // zh-Hans: 它返回比利选的编号；游戏结束时会直接结束程序。
    // zh-Hant: 它會回傳比利選的編號；遊戲結束時會直接結束程式。

    return 0;
}
