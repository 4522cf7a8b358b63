#include <stdio.h>
#include "lib1859.h"
int sum[1000], used[1000];
int main()
{
    int n, i, j, v, k;
    Billy_Starts_The_Game();
    n = Billy_Tells_You_N();
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
        {
            v = Billy_Tells_You_Aij(i, j);
            sum[i] += v;
            sum[j] += v;
        }
    while (1)
    {
        k = -1;
        for (i = 0; i < n; i++)
            if (!used[i] && (k == -1 || sum[i] > sum[k]))
                k = i;
        used[k] = 1;
        used[You_Choose(k + 1) - 1] = 1;   /* 编号从1开始 */
    }
    return 0;
}
