#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <cstring>
using namespace std;
struct Shoushi { int gong, fang; };
int main()
{
    freopen("in.txt", "r", stdin);
    char buf[200000];
    cin >> buf;
    int n = strlen(buf), pos = 0, huihe = 0, nlM = 0, nlH = 0;
    bool shangciIQ = false;
    while (pos < n)
    {
        Shoushi M = {0, 0}, H = {0, 0};
        huihe++;
        // 小明先想好出什么
        if (huihe == 2) M.fang = 1;
        else if (huihe == 3 && shangciIQ) M.fang = 2;
        else if (nlM >= 3) M.gong = 3;
        else if (nlH >= 2) M.fang = 2;

        shangciIQ = buf[pos] == 'I';
        if (shangciIQ) { nlH++; pos += 2; }
        else if (buf[pos] == 'A') { H.gong = buf[pos + 6] - '0'; nlH -= H.gong; pos += 7; }
        else { H.fang = buf[pos + 6] - '0'; nlH -= H.fang < 3 ? 1 : 2; pos += 7; }

        if (M.gong) { cout << "ATTACK" << M.gong; nlM -= M.gong; }
        else if (M.fang) { cout << "DEFEND" << M.fang; nlM--; }
        else { cout << "IQ"; nlM++; }

        if (M.gong > H.gong && M.gong > H.fang) { cout << endl << "MING" << endl; break; }
        if (H.gong > M.gong && H.gong > M.fang) { cout << endl << "HONG" << endl; break; }
    }
    system("pause");
    return 0;
}
