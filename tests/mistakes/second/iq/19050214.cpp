#include <iostream>
#include <string>
using namespace std;

enum { IQ, A1, A2, A3, D1, D2, D3 };

int readOne() {
    char c;
    string w = "";
    while (cin >> c) {
        w += c;
        if (w == "IQ") return IQ;
        if (w == "ATTACK1") return A1;
        if (w == "ATTACK2") return A2;
        if (w == "ATTACK3") return A3;
        if (w == "DEFEND1") return D1;
        if (w == "DEFEND2") return D2;
        if (w == "DEFEND3") return D3;
    }
    return -1;
}

// 1 小明赢, 2 小红赢, 0 继续
int judge(int m, int h) {
    if (m == IQ) {
        if (h == A1 || h == A2 || h == A3) return 2;
    } else if (m == D1) {
        if (h == A2 || h == A3) return 2;
    } else if (m == D2) {
        if (h == A3) return 2;
    } else {
        if (h != A3) return 1;
    }
    return 0;
}

int main() {
    int e[7] = {1, -1, -2, -3, -1, -1, -2};
    int em = 0, eh = 0, t = 0, prev = -1, res = 0;
    while (res == 0) {
        int h = readOne();
        if (h == -1) break;
        ++t;
        int m;
        if (t == 1) { m = IQ; cout << "IQ"; }
        else if (t == 2) { m = D1; cout << "DEFEND1"; }
        else if (t == 3 && prev == IQ) { m = D2; cout << "DEFEND2"; }
        else if (em >= 3) { m = A3; cout << "ATTACK3"; }
        else if (eh >= 2) { m = D2; cout << "DEFEND2"; }
        else { m = IQ; cout << "IQ"; }
        em += e[m];
        eh += e[h];
        prev = h;
        res = judge(m, h);
    }
    string text[3] = {"UNDECIDED", "MING", "HONG"};
    cout << endl << text[res] << endl;
    return 0;
}
