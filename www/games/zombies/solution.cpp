#include "lib1859.h"

// en: total[x] is row x's sum plus column x's.
// zh-Hans: total[x] 是第 x 行与第 x 列的总和。
// zh-Hant: total[x] 是第 x 橫列加第 x 直行的總和。
int total[1001];
bool taken[1001];

int largest_free(int n) {
    int best = 0;
    for (int x = 1; x <= n; x++) {
        if (taken[x])
            continue;
        if (best == 0 || total[x] > total[best])
            best = x;
    }
    return best;
}

int main() {
    Billy_Starts_The_Game();
    int n = Billy_Tells_You_N();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int zombies = Billy_Tells_You_Aij(i, j);
            total[i] += zombies;
            total[j] += zombies;
        }
    }

    // en: The last You_Choose ends the program.
    // zh-Hans: 游戏结束时，You_Choose 会结束程序。
    // zh-Hant: 遊戲結束時，You_Choose 會結束程式。
    while (true) {
        int mine = largest_free(n);
        taken[mine] = true;
        int billys = You_Choose(mine);
        taken[billys] = true;
    }
}
