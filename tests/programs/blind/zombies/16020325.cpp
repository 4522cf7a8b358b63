#include <iostream>
#include <algorithm>
#include "lib1859.h"
using namespace std;
struct Line
{
    int id;
    long long w;
} L[1010];
bool cmp(Line a, Line b)
{
    return a.w > b.w;
}
int main()
{
    Billy_Starts_The_Game();
    int N = Billy_Tells_You_N();
    for (int i = 1; i <= N; i++)
    {
        L[i].id = i;
        for (int j = 1; j <= N; j++)
        {
            int t = Billy_Tells_You_Aij(i, j);
            L[i].w += t;
            L[j].w += t;
        }
    }
    sort(L + 1, L + N + 1, cmp);
    // 我拿第1大，比利拿第2大，我拿第3大……
    for (int i = 1; i <= N; i += 2)
        You_Choose(L[i].id);
    return 0;
}
