#include <iostream>
#include <queue>
#include "lib1859.h"
using namespace std;

const int MAXN = 105;
int board[MAXN][MAXN];
bool taken[MAXN];
int n;

int value(int x)
{
    int r = 0;
    for (int k = 1; k <= n; k++)
        r += board[x][k];
    for (int k = 1; k <= n; k++)
        r += board[k][x];
    return r;
}

int main()
{
    Billy_Starts_The_Game();
    n = Billy_Tells_You_N();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            board[i][j] = Billy_Tells_You_Aij(i, j);

    priority_queue<pair<int, int> > q;
    for (int i = 1; i <= n; i++)
        q.push(make_pair(value(i), i));

    while (!q.empty())
    {
        int x = q.top().second;
        q.pop();
        if (!taken[x])
        {
            taken[x] = true;
            int y = You_Choose(x);
            taken[y] = true;
        }
    }
    return 0;
}
