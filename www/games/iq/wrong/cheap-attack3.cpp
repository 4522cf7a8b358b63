#include <iostream>
#include <string>
using namespace std;
int level(string g) { return g == "IQ" ? 0 : g[6] - '0'; }
int gain(string g) {
    if (g == "IQ") return 1;
    if (g == "ATTACK2" || level(g) == 3) return -2; // mistake
    return -1;
}
bool hits(string a, string b) {
    return a[0] == 'A' && level(a) > level(b);
}
int main() {
    string s, last, winner = "UNDECIDED";
    cin >> s;
    int ming = 0, hong = 0;
    for (int turn = 1; s != "" && winner == "UNDECIDED"; turn++) {
        string hers = s.substr(0, s[0] == 'I' ? 2 : 7), his;
        s.erase(0, hers.size());
        if (turn == 1) his = "IQ";
        else if (turn == 2) his = "DEFEND1";
        else if (turn == 3 && last == "IQ") his = "DEFEND2";
        else if (ming >= 3) his = "ATTACK3";
        else if (hong >= 2) his = "DEFEND2";
        else his = "IQ";
        cout << his;
        ming += gain(his);
        hong += gain(hers);
        last = hers;
        if (hits(his, hers)) winner = "MING";
        if (hits(hers, his)) winner = "HONG";
    }
    cout << endl << winner << endl;
}
