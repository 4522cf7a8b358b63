#include <iostream>
#include <string>
#include <stdlib.h>
using namespace std;
int dengji(string a)
{
	if (a == "IQ") return 0;
	return a[6] - '0';
}
int main()
{
	string all, hong, ming, second;
	int e1 = 0, e2 = 0, k = 0;
	cin >> all;
	for (int r = 1; k < (int)all.size(); r++)
	{
		int winner = 0;
		hong = all.substr(k, all[k] == 'I' ? 2 : 7);
		k += hong.size();
		if (r == 2) { ming = "DEFEND1"; second = hong; }
		else if (r == 3 && second == "IQ") ming = "DEFEND2";
		else if (e1 >= 3) ming = "ATTACK3";
		else if (e2 >= 2) ming = "DEFEND2";
		else ming = "IQ";
		cout << ming;
		e1 += ming[0] == 'I' ? 1 : (ming[0] == 'A' ? -3 : -1);
		if (hong[0] == 'I') e2++;
		else if (hong[0] == 'A') e2 -= dengji(hong);
		else e2 -= (dengji(hong) + 1) / 2;
		if (ming[0] == 'A' && dengji(ming) > dengji(hong)) winner = 1;
		if (hong[0] == 'A' && dengji(hong) > dengji(ming)) winner = 2;
		if (winner != 0) break;
	}
	cout << endl;
	if (winner == 1) cout << "MING" << endl;
	else cout << "HONG" << endl;
	system("pause");
	return 0;
}
