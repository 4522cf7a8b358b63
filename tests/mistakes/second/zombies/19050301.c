#include <stdio.h>
#include "lib1859.h"

int sum[1005];
int used[1005];

int main()
{
    int n, i, j, best, b;
    Billy_Starts_The_Game();
    n = Billy_Tells_You_N();
    for (i = 1; i <= n; i++)
    {
        for (j = 1; j <= n; j++)
        {
            sum[i] = sum[i] + Billy_Tells_You_Aij(i, j);
        }
    }
    while (1)
    {
        //每次选僵尸最多的
        best = 0;
        for (i = 1; i <= n; i++)
        {
            if (used[i] == 0 && (best == 0 || sum[i] > sum[best]))
                best = i;
        }
        used[best] = 1;
        b = You_Choose(best);
        used[b] = 1;
    }
    return 0;
}
