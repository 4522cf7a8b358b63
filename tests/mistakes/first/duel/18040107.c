#include <stdio.h>
#include <stdlib.h>

int X[5], Z[5];   /* 位置 内力 武艺 生命 方向 */

void duru()
{
    char s[3];
    int j;
    scanf("%s", s);
    for (j = 0; j < 4; j++) {
        if (s[0] == 'X')
            scanf("%d", &X[j]);
        else
            scanf("%d", &Z[j]);
    }
}

void yidong(int r[])
{
    if (r[3] <= 0)
        return;
    if (r[0] + r[4] == 20 || r[0] + r[4] == 0)
        r[4] = -r[4];
    r[0] += r[4];
}

int main()
{
    int N, t, gx, gz;
    freopen("in.txt", "r", stdin);
    freopen("18040107.txt", "w", stdout);
    while (scanf("%d", &N) != EOF) {
        duru();
        duru();
        X[4] = Z[4] = 1;
        for (t = 0; t < N; t++) {
            if (X[3] > 0 && Z[3] > 0) {
                gx = (X[1] + X[2]) * 5 * (X[3] + 10) / 1000;
                gz = (Z[1] * 2 + Z[2] * 8) * (Z[3] + 10) / 1000;
                if (X[0] == Z[0]);
                {
                    X[3] -= gz;
                    Z[3] -= gx;
                }
            }
            yidong(X);
            yidong(Z);
            yidong(Z);
        }
        printf("X %d %d\nZ %d %d\n", X[0], X[3], Z[0], Z[3]);
    }
    return 0;
}
