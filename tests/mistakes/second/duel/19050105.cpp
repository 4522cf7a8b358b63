#include <iostream>
#include <fstream>
using namespace std;

class Person
{
public:
    int place, neili, wuyi, hp;
    bool right;
    void read(ifstream &in)
    {
        in >> place >> neili >> wuyi >> hp;
        right = true;
    }
    bool alive()
    {
        return hp > 0;
    }
    int attack(int a, int b)
    {
        return (a * neili + b * wuyi) * (hp + 10) / 1000;
    }
    void oneStep()
    {
        if (place == 19)
            right = false;
        else if (place == 1)
            right = true;
        if (right)
            place++;
        else
            place--;
    }
};

int main()
{
    ifstream fin("in.txt");
    ofstream fout("19050105.txt");
    int N;
    Person xu, zhu;
    while (fin >> N)
    {
        for (int i = 0; i < 2; i++)
        {
            char c;
            fin >> c;
            if (c == 'X')
                xu.read(fin);
            else
                zhu.read(fin);
        }
        for (int i = 0; i < N; i++)
        {
            // 决斗
            if (xu.alive() && zhu.alive() && xu.place == zhu.place)
            {
                zhu.hp -= xu.attack(5, 5);
                xu.hp -= zhu.attack(2, 8);
            }
            // 移动
            if (xu.alive())
                xu.oneStep();
            if (zhu.alive())
            {
                zhu.oneStep();
                zhu.oneStep();
            }
        }
        fout << "X " << xu.place << " " << xu.hp << endl;
        fout << "Z " << zhu.place << " " << zhu.hp << endl;
    }
    return 0;
}
