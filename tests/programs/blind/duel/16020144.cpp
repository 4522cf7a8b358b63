#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int main()
{
	int N, xp, xn, xw, xl, zp, zn, zw, zl;
	bool xdie = false, zdie = false, xr = true, zr = true;
	FILE* in = fopen("in.txt", "r");
	fscanf(in, "%d", &N);
	for (int i = 0; i < 2; i++)
	{
		char ch;
		fscanf(in, " %c", &ch);
		switch (ch)
		{
		case 'X':fscanf(in, "%d %d %d %d", &xp, &xn, &xw, &xl); break;
		case 'Z':fscanf(in, "%d %d %d %d", &zp, &zn, &zw, &zl); break;
		}
	}
	for (int step = 1; step <= N; step++)
	{
		if (xp == zp && !xdie && !zdie)
		{
			int xa = (xn * 5 + xw * 5) * (xl + 10) / 1000;
			int za = (zn * 2 + zw * 8) * (zl + 10) / 1000;
			xl -= za;
			zl -= xa;
			if (xl < 0) xdie = true;   // 判断死亡
			if (zl < 0) zdie = true;
		}
		if (!xdie)
		{
			if (xp == 19) xr = false;
			if (xp == 1) xr = true;
			if (xr) xp++; else xp--;
		}
		if (!zdie)
		{
			if (zr && zp == 19) { zp = 17; zr = false; }
			else if (zr && zp == 18) zr = false;
			else if (!zr && zp == 1) { zp = 3; zr = true; }
			else if (!zr && zp == 2) zr = true;
			else if (zr) zp += 2;
			else zp -= 2;
		}
	}
	FILE* out = fopen("out.txt", "w");
	fprintf(out, "X %d %d\n", xp, xl);
	fprintf(out, "Z %d %d\n", zp, zl);
	fclose(in);
	fclose(out);
	system("pause");
	return 0;
}
