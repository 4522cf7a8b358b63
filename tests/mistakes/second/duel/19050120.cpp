#include <iostream>
using namespace std;

const int LEN = 19;
int wei[2], nei[2], wu[2], ming[2], xiang[2];

bool dead(int k)
{
	if (ming[k] < 0)
		return true;
	else
		return false;
}

void pk()
{
	int s[2];
	s[0] = (nei[0] * 5 + wu[0] * 5) * (ming[0] + 10);
	s[1] = (nei[1] * 2 + wu[1] * 8) * (ming[1] + 10);
	ming[0] = ming[0] - s[1] / 1000;
	ming[1] = ming[1] - s[0] / 1000;
}

void run(int k)
{
	wei[k] = wei[k] + xiang[k];
	if (wei[k] > LEN)
	{
		wei[k] = 2 * LEN - wei[k];
		xiang[k] = -xiang[k];
	}
	else if (wei[k] < 1)
	{
		wei[k] = 2 - wei[k];
		xiang[k] = -xiang[k];
	}
}

int main()
{
	int N;
	char ch;
	while (cin >> N)
	{
		for (int i = 0; i < 2; i++)
		{
			cin >> ch;
			int k = (ch - 'X') / 2;
			cin >> wei[k] >> nei[k] >> wu[k] >> ming[k];
			xiang[k] = k + 1;
		}
		for (; N > 0; N--)
		{
			if (!dead(0) && !dead(1) && wei[0] == wei[1])
				pk();
			if (!dead(0))
				run(0);
			if (!dead(1))
				run(1);
		}
		cout << "X " << wei[0] << " " << ming[0] << endl;
		cout << "Z " << wei[1] << " " << ming[1] << endl;
	}
	return 0;
}
