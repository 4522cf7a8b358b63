#include <stdio.h>

void yidong(int *p, int *d)
{
    if (*p == 19) *d = 0;
    if (*p == 1) *d = 1;
    if (*d == 1)
        *p++;
    else
        *p = *p - 1;
}

int gjx(int n, int w, int s)
{
    return (n + w) * ((s + 10) / 100) / 2;
}

int gjz(int n, int w, int s)
{
    return (n + 4 * w) * (s + 10) / 100 / 5;
}

int main()
{
    int x[4], z[4], n, i, j, dx, dz, m1, m2;
    char c;
    freopen("in.txt", "r", stdin);
    freopen("19050113.txt", "w", stdout);
    while (~scanf("%d", &n))
    {
        for (i = 0; i < 2; i++)
        {
            scanf(" %c", &c);
            for (j = 0; j < 4; j++)
                if (c == 'X') scanf("%d", &x[j]);
                else scanf("%d", &z[j]);
        }
        dx = dz = 1;
        for (i = 0; i < n; i++)
        {
            if (x[0] == z[0] && x[3] > 0 && z[3] > 0)
            {
                m1 = gjx(x[1], x[2], x[3]);
                m2 = gjz(z[1], z[2], z[3]);
                z[3] -= m1;
                x[3] -= m2;
            }
            if (x[3] > 0)
                yidong(&x[0], &dx);
            if (z[3] > 0)
            {
                yidong(&z[0], &dz);
                yidong(&z[0], &dz);
            }
        }
        printf("X %d %d\n", x[0], x[3]);
        printf("Z %d %d\n", z[0], z[3]);
    }
    return 0;
}
