#include <iostream>
#include <cmath>
#include <conio.h>
using namespace std;

double gjX(int n, int w, int s) { return (0.5 * n + 0.5 * w) * (s + 10) / 100; }
double gjZ(int n, int w, int s) { return (0.2 * n + 0.8 * w) * (s + 10) / 100; }
int where(int start, int dist)
{
	int r = (start - 1 + dist) % 36;
	return 19 - abs(18 - r);
}
int main()
{
	int N, p[2], n[2], w[2], s[2], lu[2] = { 0,0 };
	cin >> N;
	for (int i = 0; i < 2; i++)
	{
		char c;
		cin >> c;
		int k = c != 'X';
		cin >> p[k] >> n[k] >> w[k] >> s[k];
	}
	for (int i = 0; i < N; i++)
	{
		if (s[0] > 0 && s[1] > 0 && where(p[0], lu[0]) == where(p[1], lu[1]))
		{
			double a = gjX(n[0], w[0], s[0]);
			double b = gjZ(n[1], w[1], s[1]);
			s[0] -= b;
			s[1] -= a;
		}
		if (s[0] > 0) lu[0] += 1;
		if (s[1] > 0) lu[1] += 2;
	}
	cout << "X " << where(p[0], lu[0]) << " " << s[0] << endl;
	cout << "Z " << where(p[1], lu[1]) << " " << s[1] << endl;
	_getch();
	return 0;
}
