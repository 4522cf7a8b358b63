#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct People
{
    char id;
    int at, nei, wu, hp;
    int dir = 1;
};

void bounce(People* p)
{
    if (p->at > 19) { p->at = 38 - p->at; p->dir = -1; }
    if (p->at < 1) { p->at = 2 - p->at; p->dir = 1; }
}

int main()
{
    int N;
    while (cin >> N)
    {
        vector<People> v(2);
        People *x, *z;
        for (auto& p : v)
        {
            cin >> p.id >> p.at >> p.nei >> p.wu >> p.hp;
            if (p.id == 'X') x = &p;
            else z = &p;
        }
        int cnt = 0;
        while (cnt < N)
        {
            if (x->hp > 0 && z->hp > 0 && x->at == z->at)
            {
                int ax = (x->nei + x->wu) * (x->hp + 10) / 200;
                int az = (z->nei + 4 * z->wu) * (z->hp + 10) / 500;
                x->hp -= az;
                z->hp -= ax;
            }
            if (x->hp > 0)
            {
                x->at += x->dir;
                bounce(x);
            }
            if (z->hp <= 0) continue;
            z->at += 2;
            bounce(z);
            cnt++;
        }
        for (People* p : {x, z})
            cout << p->id << ' ' << p->at << ' ' << p->hp << '\n';
    }
    return 0;
}
