#include "lib1859.h"

long zong[1100];
int hao[1100], xuan[1100];

void paixu(int n)
{
	int i, j;
	long t;
	for (i = 1; i < n; i++)
	{
		for (j = 1; j <= n - i; j++)
		{
			if (zong[j] < zong[j + 1])
			{
				t = zong[j]; zong[j] = zong[j + 1]; zong[j + 1] = t;
			}
		}
	}
}

int main(void)
{
	int i, j, n;
	n = Billy_Tells_You_N();
	Billy_Starts_The_Game();
	for (i = 1; i <= n; i++)
	{
		hao[i] = i;
		for (j = 1; j <= n; j++)
		{
			zong[i] += Billy_Tells_You_Aij(i, j);	/* 行 */
			zong[i] += Billy_Tells_You_Aij(j, i);	/* 列 */
		}
	}
	paixu(n);
	for (i = 1; i < n; i++)
	{
		if (!xuan[hao[i]])
		{
			j = You_Choose(hao[i]);
			xuan[j] = 1;
		}
	}
	return 0;
}
