#include <iostream>
#include <string>
#include <vector>
using namespace std;

int nengliang(string x)
{
    if (x == "IQ") return 1;
    if (x == "ATTACK3") return -3;
    if (x == "ATTACK2" || x == "DEFEND3") return -2;
    return -1;
}

int dengji(string x)
{
    if (x == "IQ") return 0;
    return x[6] - '0';
}

int main()
{
    string str;
    cin >> str;
    vector<string> xh;
    int p = 0;
    while (p < (int)str.length())
    {
        int l = 7;
        if (str[p] == 'I') l = 2;
        xh.push_back(str.substr(p, p + l));
        p += l;
    }
    int a = 0, b = 0;   // a小明 b小红
    string yingjia = "UNDECIDED";
    for (int i = 0; i < (int)xh.size(); i++)
    {
        string xm;
        if (i == 0) xm = "IQ";
        else if (i == 1) xm = "DEFEND1";
        else if (i == 2 && xh[i - 1] == "IQ") xm = "DEFEND2";
        else if (a > 3) xm = "ATTACK3";
        else if (b >= 2) xm = "DEFEND2";
        else xm = "IQ";
        cout << xm;
        a += nengliang(xm);
        b += nengliang(xh[i]);
        if (xm[0] == 'A' && dengji(xm) > dengji(xh[i]))
        {
            yingjia = "MING";
            break;
        }
        if (xh[i][0] == 'A' && dengji(xh[i]) > dengji(xm))
        {
            yingjia = "HONG";
            break;
        }
    }
    cout << endl << yingjia << endl;
    return 0;
}
