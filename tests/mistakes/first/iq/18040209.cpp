#include <iostream>
#include <string>
using namespace std;

struct Act {
	char type;
	int lv;
};

class Kid {
public:
	int iq = 0;
	void pay(Act a) {
		if (a.type == 'I') iq++;
		else if (a.type == 'A') iq -= a.lv;
		else iq -= (a.lv == 3 ? 2 : 1);
	}
};

bool hit(Act a, Act b) {
	if (a.type != 'A') return false;
	if (b.type == 'I') return true;
	if (b.type == 'A') return a.lv > b.lv;
	return a.lv >= b.lv;
}

void show(Act a) {
	if (a.type == 'I') cout << "IQ";
	else cout << (a.type == 'A' ? "ATTACK" : "DEFEND") << a.lv;
}

int main() {
	string line, res = "UNDECIDED";
	cin >> line;
	Kid ming, hong;
	size_t k = 0;
	for (int round = 0; k < line.size(); round++) {
		Act m = {'I', 0}, h = {line[k], 0};
		if (round == 2) m = {'D', 1};
		else if (round == 3 && line[k - 1] == 'Q') m = {'D', 2};
		else if (ming.iq >= 3) m = {'A', 3};
		else if (hong.iq >= 2) m = {'D', 2};
		if (h.type == 'I') k += 2;
		else {
			h.lv = line[k + 6] - '0';
			k += 7;
		}
		show(m);
		ming.pay(m);
		hong.pay(m);
		if (hit(m, h)) { res = "MING"; break; }
		if (hit(h, m)) { res = "HONG"; break; }
	}
	cout << endl << res << endl;
	return 0;
}
