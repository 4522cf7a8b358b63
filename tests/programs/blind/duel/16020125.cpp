#include <iostream>
#include <fstream>
#include <windows.h>
using namespace std;

class Xiake
{
	int wz, nl, wy, sm;
	bool right;
public:
	void read(ifstream& in) { in >> wz >> nl >> wy >> sm; right = true; }
	int getwz() { return wz; }
	int getsm() { return sm; }
	int power(double a, double b) { return (int)((a * nl + b * wy) * (sm + 10) / 100 + 1e-6); }
	void hurt(int v) { sm -= v; }
	void go()
	{
		if (sm <= 0) return;
		if (wz == 19) right = false;
		if (wz == 1) right = true;
		right ? wz++ : wz--;
	}
};

int main()
{
	ifstream in("E:\\C++作业\\in.txt");
	if (!in)
	{
		cout << "文件打开失败" << endl;
		return 1;
	}
	Xiake x, z;
	int n;
	char c;
	in >> n;
	for (int i = 0; i < 2; i++)
	{
		in >> c;
		if (c == 'X') x.read(in); else z.read(in);
	}
	for (int i = 0; i < n; i++)
	{
		if (x.getwz() == z.getwz() && x.getsm() > 0 && z.getsm() > 0)
		{
			int a = x.power(0.5, 0.5), b = z.power(0.2, 0.8);
			x.hurt(b);
			z.hurt(a);
		}
		x.go();
		z.go(); z.go();
	}
	ofstream out("E:\\C++作业\\16020125.txt");
	out << "X " << x.getwz() << " " << x.getsm() << endl;
	out << "Z " << z.getwz() << " " << z.getsm() << endl;
	out.close();
	cout << "结果已保存" << endl;
	system("pause");
	return 0;
}
