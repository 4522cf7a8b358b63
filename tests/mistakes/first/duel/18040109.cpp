#include <iostream>
#include <string>
using namespace std;
class Player
{
public:
    int cell, force, skill, life, step;
    void read(int v)
    {
        cin >> cell >> force >> skill >> life;
        step = v;
    }
    bool alive()
    {
        return life > 0;
    }
    void go()
    {
        if (!alive()) return;
        cell += step;
        if (cell > 19)
        {
            cell = 38 - cell;
            step *= -1;
        }
        if (cell < 1)
        {
            cell = 2 - cell;
            step *= -1;
        }
    }
    int power(int w)
    {
        return (w * force + (10 - w) * skill) * (life + 10) / 1000;
    }
};
int main()
{
    int total;
    Player xu, zhu;
    while (cin >> total)
    {
        string who;
        for (int k = 1; k <= 2; k++)
        {
            cin >> who;
            if (who == "X") xu.read(1);
            else zhu.read(2);
        }
        for (int k = 1; k <= total; k++)
        {
            xu.go();
            zhu.go();
            if (xu.alive() && zhu.alive() && xu.cell == zhu.cell)
            {
                int p1 = xu.power(5), p2 = zhu.power(2);
                zhu.life -= p1;
                xu.life -= p2;
            }
        }
        cout << "X " << xu.cell << " " << xu.life << endl;
        cout << "Z " << zhu.cell << " " << zhu.life << endl;
    }
}
