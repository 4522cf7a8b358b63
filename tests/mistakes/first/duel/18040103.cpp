#include <iostream>
#include <fstream>
using namespace std;

struct Hero {
    char name;
    int pos, force, skill, life;
    bool right;
};

void walk(Hero &h) {
    if (h.right && h.pos == 19) h.right = false;
    if (!h.right && h.pos == 1) h.right = true;
    if (h.right) h.pos++;
    else h.pos--;
}

void fight(Hero &a, Hero b) {
    int da = (a.force * 5 + a.skill * 5) * (a.life + 10) / 1000;
    int db = (b.force * 2 + b.skill * 8) * (b.life + 10) / 1000;
    a.life -= db;
    b.life -= da;
}

int main() {
    ifstream fin("in.txt");
    ofstream fout("18040103.txt");
    int n;
    while (fin >> n) {
        Hero x, z;
        fin >> x.name >> x.pos >> x.force >> x.skill >> x.life;
        fin >> z.name >> z.pos >> z.force >> z.skill >> z.life;
        if (x.name == 'Z') swap(x, z);
        x.right = z.right = true;
        while (n--) {
            if (x.life > 0 && z.life > 0 && x.pos == z.pos) fight(x, z);
            if (x.life > 0) walk(x);
            if (z.life > 0) {
                walk(z);
                walk(z);
            }
        }
        fout << "X " << x.pos << " " << x.life << endl;
        fout << "Z " << z.pos << " " << z.life << endl;
    }
    return 0;
}
