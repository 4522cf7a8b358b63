#include <iostream>
#include <fstream>
#include <string>
#include <queue>
using namespace std;

class Player {
public:
    int energy = 0;
    string g;
    void show(string s) {
        g = s;
        if (s == "IQ") energy++;
        else if (attacking()) energy -= level();
        else energy -= (level() == 3 ? 2 : 1);
    }
    bool attacking() { return g.substr(0, 6) == "ATTACK"; }
    bool defending() { return g.substr(0, 6) == "DEFEND"; }
    int level() { return g == "IQ" ? 0 : g.back() - '0'; }
    bool beat(Player &o) {
        if (!attacking()) return false;
        if (o.defending()) return false;  // 被防住了
        return level() > o.level();
    }
};

int main() {
    ifstream fin("in.txt");
    ofstream fout("out.txt");
    queue<string> q;
    string cur;
    char c;
    while (fin >> c) {
        cur.push_back(c);
        if (c == 'Q' || (c >= '1' && c <= '3')) { q.push(cur); cur.clear(); }
    }
    Player ming, hong;
    for (int t = 1; !q.empty(); t++) {
        if (t == 1) ming.show("IQ");
        else if (t == 2) ming.show("DEFEND1");
        else if (t == 3 && hong.g == "IQ") ming.show("DEFEND2");
        else if (ming.energy >= 3) ming.show("ATTACK3");
        else if (hong.energy >= 2) ming.show("DEFEND2");
        else ming.show("IQ");
        hong.show(q.front());
        q.pop();
        fout << ming.g;
        if (ming.beat(hong)) { fout << "\nMING\n"; break; }
        if (hong.beat(ming)) { fout << "\nHONG\n"; break; }
    }
    return 0;
}
