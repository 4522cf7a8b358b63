#include <stdlib.h>
#include "lib1859.h"

long value(int x, int n) {
    long v = 0;
    int k;
    for (k = 1; k <= n; k++)
        v += Billy_Tells_You_Aij(x, k) + Billy_Tells_You_Aij(k, x);
    return v;
}

int main(void) {
    int n, i, round, p, q;
    long *w, big;
    Billy_Starts_The_Game();
    n = Billy_Tells_You_N();
    w = (long *)malloc((n + 1) * sizeof(long));
    for (i = 1; i <= n; i++)
        w[i] = value(i, n);
    for (round = 0; round < n / 2; round++) {
        big = -1;
        p = 1;
        for (i = 1; i <= n; i++) {
            if (w[i] > big) {
                p = i;
            }
        }
        q = You_Choose(p);
        w[p] = -1;  /* 选过的记为-1 */
        w[q] = -1;
    }
    free(w);
    return 0;
}
