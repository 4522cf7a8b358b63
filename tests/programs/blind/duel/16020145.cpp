#include <iostream>
#include <cstdio>
using namespace std;
const int LEN = 19;
enum Dir { LEFT, RIGHT };
struct Knight
{
    int cell, force, skill, life;
    Dir dir;
};
Knight walk(Knight k, int times)
{
    while (times > 0 && k.life > 0)
    {
        if (k.dir == RIGHT && k.cell == LEN)
            k.dir = LEFT;
        else if (k.dir == LEFT && k.cell == 0)
            k.dir = RIGHT;
        if (k.dir == RIGHT)
            k.cell++;
        else
            k.cell--;
        times--;
    }
    return k;
}
int main()
{
    freopen("in.txt", "r", stdin);
    Knight k[2];
    int total;
    char who;
    cin >> total;
    while (cin >> who)
    {
        int id = who == 'X' ? 0 : 1;
        cin >> k[id].cell >> k[id].force >> k[id].skill >> k[id].life;
        k[id].dir = RIGHT;
    }
    for (int s = 0; s < total; ++s)
    {
        bool both = k[0].life > 0 && k[1].life > 0;
        if (both && k[0].cell == k[1].cell)
        {
            int hurt1 = (5 * k[0].force + 5 * k[0].skill) * (k[0].life + 10) / 1000;
            int hurt0 = (2 * k[1].force + 8 * k[1].skill) * (k[1].life + 10) / 1000;
            k[0].life -= hurt0;
            k[1].life -= hurt1;
        }
        k[0] = walk(k[0], 1);
        k[1] = walk(k[1], 2);
    }
    printf("X %d %d\n", k[0].cell, k[0].life);
    printf("Z %d %d\n", k[1].cell, k[1].life);
    return 0;
}
