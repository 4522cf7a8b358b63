#include <iostream>
using namespace std;
struct Hero { int cell, force, skill, life, dir; } x, z, h;
bool alive(Hero h) { return h.life > 0; }
void walk(Hero &h) {
    if (h.cell + h.dir < 1 || h.cell + h.dir > 19) h.dir *= -1;
    h.cell += h.dir;
}
int attack(Hero h, int a, int b) {
    int power = (a * h.force + b * h.skill) / 10; // mistake
    return power * (h.life + 10) / 100;
}
void meet() {
    if (x.cell != z.cell || !alive(x) || !alive(z)) return;
    int by_x = attack(x, 5, 5), by_z = attack(z, 2, 8);
    x.life -= by_z;
    z.life -= by_x;
}
int main() {
    int n;
    char name;
    cin >> n;
    for (int i = 0; i < 2; i++) {
        cin >> name >> h.cell >> h.force >> h.skill >> h.life;
        h.dir = 1;
        if (name == 'X') x = h; else z = h;
    }
    for (int i = 0; i < n; i++) {
        meet();
        if (alive(x)) walk(x);
        if (alive(z)) { walk(z); walk(z); }
    }
    cout << "X " << x.cell << " " << x.life << endl;
    cout << "Z " << z.cell << " " << z.life << endl;
}
