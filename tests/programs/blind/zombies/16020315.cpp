#include <iostream>
#include "lib1859.h"
using namespace std;
int total[1005], num[1005];
bool taken[1005];
void paixu(int n)
{
    for (int i = 1; i < n; i++)
        for (int j = 1; j <= n - i; j++)
            if (total[j] < total[j + 1])
            {
                int t = total[j];
                total[j] = total[j + 1];
                total[j + 1] = t;
            }
}
int main()
{
    Billy_Starts_The_Game();
    int n = Billy_Tells_You_N();
    for (int i = 1; i <= n; i++) num[i] = i;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
        {
            int z = Billy_Tells_You_Aij(i, j);
            total[i] += z; total[j] += z;
        }
    paixu(n);
    int p = 1;
    while (true)
    {
        while (taken[num[p]]) p++;
        taken[num[p]] = true;
        int billy = You_Choose(num[p]);
        taken[billy] = true;
    }
    return 0;
}
