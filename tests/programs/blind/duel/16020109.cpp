#include <iostream>
#include <fstream>
using namespace std;

class Hero {
public:
    int pos, neili, wuyi, hp, dir, speed, k1, k2;
    int gongji() { return (k1 * neili + k2 * wuyi) * (hp + 10) / 1000; }
    bool alive() { return hp > 0; }
    void move() {
        if (!alive()) return;
        pos += dir * speed;
        if (pos > 19) { pos = 38 - pos; dir = -1; }
        else if (pos < 1) { pos = 2 - pos; dir = 1; }
    }
};

int main() {
    ifstream fin("in.txt");
    ofstream fout("16020109.txt");
    Hero xu, zhu;
    xu.dir = zhu.dir = 1;
    xu.speed = 1; xu.k1 = 5; xu.k2 = 5;
    zhu.speed = 2; zhu.k1 = 2; zhu.k2 = 8;
    int N;
    fin >> N;
    for (int i = 0; i < 2; i++) {
        char name;
        fin >> name;
        Hero &h = (name == 'X') ? xu : zhu;
        fin >> h.pos >> h.neili >> h.wuyi >> h.hp;
    }
    for (int i = 0; i < N; i++) {
        if (xu.alive() && zhu.alive() && xu.pos == zhu.pos) {
            zhu.hp -= xu.gongji();
            xu.hp -= zhu.gongji();
        }
        xu.move();
        zhu.move();
    }
    fout << "X " << xu.pos << " " << xu.hp << endl;
    fout << "Z " << zhu.pos << " " << zhu.hp << endl;
    fin.close();
    fout.close();
    return 0;
}
