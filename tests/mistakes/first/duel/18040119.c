#include <stdio.h>
/* 由起点和走过的路程求所在的格子 */
int where(int start, int s)
{
    int r = (start - 1 + s) % 36 + 1;
    if (r <= 19) return r;
    else return 37 - r;
}
int main()
{
    int n, i, sx, sz, u, v;
    int x0, x1, x2, x3, z0, z1, z2, z3;
    char w[4];
    while (~scanf("%d", &n)) {
        scanf("%s", w);
        if (w[0] == 'X') {
            scanf("%d %d %d %d", &x0, &x1, &x2, &x3);
            scanf("%s %d %d %d %d", w, &z0, &z1, &z2, &z3);
        } else {
            scanf("%d %d %d %d", &z0, &z1, &z2, &z3);
            scanf("%s %d %d %d %d", w, &x0, &x1, &x2, &x3);
        }
        sx = 0; sz = 0;
        for (i = 1; i <= n; i++) {
            if (where(x0, sx) == where(z0, sz) && x3 > 0 && z3 > 0) {
                u = (5 * x1 + 5 * x2) * (x3 + 10) / 1000;
                v = 2 * z1 + 8 * z2 * (z3 + 10) / 1000;
                z3 -= u; x3 -= v;
            }
            if (x3 > 0) sx += 1;
            if (z3 > 0) sz += 2;
        }
        printf("X %d %d\nZ %d %d\n", where(x0, sx), x3, where(z0, sz), z3);
    }
    return 0;
}
