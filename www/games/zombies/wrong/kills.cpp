#include "lib1859.h"
bool taken[4001];
int worth[4001];
int main() {
    Billy_Starts_The_Game();
    int n = Billy_Tells_You_N();
    for (int x = 1; x <= n; x++)
        worth[x] = Billy_Tells_You_Aij(x, x);
    while (true) {
        int best = 0;
        for (int x = 1; x <= n; x++)
            if (!taken[x] && (!best || worth[x] > worth[best]))
                best = x;
        taken[best] = true;
        taken[You_Choose(best)] = true;
        for (int x = 1; x <= n; x++) { // mistake
            worth[x] += Billy_Tells_You_Aij(x, best);
            worth[x] += Billy_Tells_You_Aij(best, x);
        }
    }
}
