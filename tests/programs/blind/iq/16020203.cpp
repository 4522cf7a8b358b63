#include <iostream>
#include <string>
using namespace std;
// 0:IQ  1~3:攻击  4~6:防御
string name[7] = {"IQ", "ATTACK1", "ATTACK2", "ATTACK3", "DEFEND1", "DEFEND2", "DEFEND3"};
int change[7] = {1, -1, -2, -3, 0, 0, 0};
bool kills(int a, int b)
{
    if (a < 1 || a > 3) return false;
    if (b <= 3) return a > b;
    return a > b - 3;
}
int main()
{
    string line;
    getline(cin, line);
    int ming = 0, hong = 0, last = -1, turn = 0;
    while (line.length() >= 2)
    {
        int b = 0;
        for (int k = 0; k < 7; k++)
            if (line.find(name[k]) == 0) b = k;
        line.erase(0, name[b].length());
        turn++;
        int a = 0;
        if (turn == 1) a = 0;
        else if (turn == 2) a = 4;
        else if (turn == 3 && last == 0) a = 5;
        else if (ming >= 3) a = 3;
        else if (hong >= 2) a = 5;
        cout << name[a];
        ming += change[a];
        hong += change[b];
        last = b;
        if (kills(a, b)) { cout << endl << "MING" << endl; break; }
        if (kills(b, a)) { cout << endl << "HONG" << endl; break; }
    }
    return 0;
}
