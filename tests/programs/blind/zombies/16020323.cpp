#include <cstdio>
#include <vector>
#include "lib1859.h"
using namespace std;
int mp[1001][1001];
int n;
int calc(int x)
{
	int r = 0;
	for (int k = 1; k <= n; k++) r += mp[x][k] + mp[k][x];
	return r - mp[x][x]; //交叉点算了两次，减掉
}
int main()
{
	Billy_Starts_The_Game();
	n = Billy_Tells_You_N();
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			mp[i][j] = Billy_Tells_You_Aij(i, j);
	vector<int> val(n + 1, -1);
	for (int i = 1; i <= n; i++) val[i] = calc(i);
	for (;;)
	{
		int p = 0;
		for (int i = 1; i <= n; i++)
			if (val[i] > val[p]) p = i;
		val[p] = -1;
		int b = You_Choose(p);
		val[b] = -1;
	}
}
