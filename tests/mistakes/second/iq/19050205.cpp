#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Gesture
{
    char type;
    int level;
};

int change(Gesture g)
{
    if (g.type == 'I')
        return 1;
    if (g.type == 'A')
        return -g.level;
    return g.level == 3 ? -2 : -1;
}

bool kills(Gesture a, Gesture b)
{
    return a.type == 'A' && a.level > b.level;
}

void show(Gesture g)
{
    if (g.type == 'I')
        cout << "IQ";
    else if (g.type == 'A')
        cout << "ATTACK" << g.level;
    else
        cout << "DEFEND" << g.level;
}

int main()
{
    string line;
    getline(cin, line);
    vector<Gesture> v;
    for (int i = 0; i < (int)line.length(); i++)
    {
        Gesture g;
        if (line[i] == 'Q')
        {
            g.type = 'I';
            g.level = 0;
            v.push_back(g);
        }
        else if (line[i] >= '1' && line[i] <= '3')
        {
            g.type = line[i - 6];
            g.level = line[i];
            v.push_back(g);
        }
    }

    int mingEnergy = 0, hongEnergy = 0;
    for (int turn = 1; turn <= (int)v.size(); turn++)
    {
        Gesture m = {'I', 0};
        if (turn == 1)
            m = {'I', 0};
        else if (turn == 2)
            m = {'D', 1};
        else if (turn == 3 && v[1].type == 'I')
            m = {'D', 2};
        else if (mingEnergy >= 3)
            m = {'A', 3};
        else if (hongEnergy >= 2)
            m = {'D', 2};
        show(m);
        Gesture h = v[turn - 1];
        if (kills(m, h))
        {
            cout << endl << "MING" << endl;
            return 0;
        }
        if (kills(h, m))
        {
            cout << endl << "HONG" << endl;
            return 0;
        }
        mingEnergy += change(m);
        hongEnergy += change(h);
    }
    cout << endl << "UNDECIDED" << endl;
    return 0;
}
