#include <iostream>
using namespace std;

struct Hero {
    int cell, force, skill, life;
};

// en: dir is 1 facing right, -1 facing left.
// zh-Hans: dir 为 1 表示向右，-1 表示向左。
// zh-Hant: dir 是 1 表示朝右，-1 表示朝左。
void walk(int &cell, int &dir, int stride) {
    for (int i = 0; i < stride; i++) {
        if (cell + dir < 1 || cell + dir > 19)
            dir = -dir;
        cell += dir;
    }
}

// en: Weights in tenths keep the numbers whole.
// zh-Hans: 系数都乘以 10，就只用整数计算。
// zh-Hant: 係數都乘上 10，就只需要整數運算。
int attack(Hero h, int by_force, int by_skill) {
    int power = by_force * h.force;
    power += by_skill * h.skill;
    return power * (h.life + 10) / 1000;
}

void fight(Hero &x, Hero &z) {
    int x_hit = attack(x, 5, 5);
    int z_hit = attack(z, 2, 8);
    x.life -= z_hit;
    z.life -= x_hit;
}

int main() {
    int n;
    Hero x, z;
    cin >> n;
    for (int i = 0; i < 2; i++) {
        char letter;
        Hero h;
        cin >> letter >> h.cell;
        cin >> h.force >> h.skill >> h.life;
        if (letter == 'X')
            x = h;
        else
            z = h;
    }

    int x_dir = 1;
    int z_dir = 1;
    for (int step = 1; step <= n; step++) {
        bool both_alive = x.life > 0 && z.life > 0;
        if (both_alive && x.cell == z.cell)
            fight(x, z);
        if (x.life > 0)
            walk(x.cell, x_dir, 1);
        if (z.life > 0)
            walk(z.cell, z_dir, 2);
    }

    cout << "X " << x.cell << " " << x.life << endl;
    cout << "Z " << z.cell << " " << z.life << endl;
    return 0;
}
