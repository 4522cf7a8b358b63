#include <bits/stdc++.h>
using namespace std;

struct Hero {
  int cell, force, skill, life, way = 1;
};

int main() {
  ifstream in("in.txt");
  int n;
  in >> n;
  vector<Hero> heroes(2);
  for (int i = 0; i < 2; i++) {
    string name;
    in >> name;
    Hero &hero = heroes[name == "Z"];
    in >> hero.cell >> hero.force >> hero.skill >> hero.life;
  }
  Hero &x = heroes[0], &z = heroes[1];
  while (n--) {
    if (x.cell == z.cell && min(x.life, z.life) > 0) {
      int byX = (5 * x.force + 5 * x.skill) * (x.life + 10) / 1000;
      x.life -= (2 * z.force + 8 * z.skill) * (z.life + 10) / 1000;
      z.life -= byX;
    }
    for (Hero *hero : {&x, &z, &z}) {
      if (hero->life <= 0) continue;
      if (abs(hero->cell + hero->way - 10) > 9) hero->way = -hero->way;
      hero->cell += hero->way;
    }
  }
  cout << "X " << x.cell << " " << x.life << endl << "Z " << z.cell << " " << z.life << endl;
}
