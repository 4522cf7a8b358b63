#include "lib1859.h"
#include <iostream>
using namespace std;
const int MAXN = 105;
int n, g[MAXN][MAXN], r[MAXN], c[MAXN];
bool ok[MAXN];

int zhao() {
    int best = 0;
    for (int i = 1; i <= n; ++i)
        if (ok[i] && (best == 0 || r[i] + c[i] > r[best] + c[best]))
            best = i;
    return best;
}

int main() {
    Billy_Starts_The_Game();
    n = Billy_Tells_You_N();
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= n; ++j)
            g[i][j] = Billy_Tells_You_Aij(i, j);
    for (int i = 1; i <= n; ++i) {
        ok[i] = true;
        for (int j = 1; j <= n; ++j) {
            r[i] += g[i][j];
            c[i] += g[j][i];
        }
    }
    for (int t = 1; t <= (n + 1) / 2; ++t) {
        int x = zhao();
        ok[x] = false;
        ok[You_Choose(x)] = false;
    }
    return 0;
}
