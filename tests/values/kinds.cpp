#include <bits/stdc++.h>
using namespace std;

enum Side { LEFT = -1, RIGHT = 1 };
struct Hero { char letter; int cell; double power; bool alive; };
struct Team { string name; Hero heroes[2]; vector<int> scores; };
struct Fighter : Hero { short wins; };

long long total = 5000000000LL;
int board[3][4];
string title = "duel";

class Counter {
public:
    int count = 0;
    void add(int by) {
        count += by; // look: this by
    }
};

void bounce(int &cell, Side &side, const string &why) {
    cell += side; // look: cell side why total
    side = side == LEFT ? RIGHT : LEFT; // look: side
}

Hero wounded(Hero h, vector<int> hits, string by) {
    for (int hit : hits) {
        h.power -= hit; // look: h hits hit by
    }
    return h;
}

int depth(int n) {
    int below = n ? depth(n - 1) : 0;
    below += n; // look: n below
    return below;
}

int main() {
    int n;
    cin >> n; // look: n
    unsigned big = 4000000000u;
    short small = -7;
    unsigned long long huge = 18000000000000000000ull;
    float tenth = 0.1f;
    double third = 1.0 / 3;
    char letter = 'X', end = '\n';
    bool flag = n > 2; // look: big small huge tenth third letter end flag
    int row[5] = {1, 2, 3};
    char word[20] = "ATTACK3";
    board[1][2] = n; // look: row word board title
    Hero x = {'X', 7, 45.5, true};
    Side side = RIGHT;
    bounce(x.cell, side, "wall");
    int &life = row[1];
    int *place = &row[2];
    life = -9; // look: x side life place row
    string text = "IQ";
    vector<int> v;
    for (int i = 0; i < n; i++) {
        text += "DEFEND" + to_string(i);
        v.push_back(i * i); // look: i text v
    }
    x = wounded(x, v, text); // look: x
    vector<vector<int>> grid(2, vector<int>(3, 4));
    vector<string> words = {"小明", "say \"hi\"", ""};
    vector<bool> taken(35);
    taken[33] = true;
    grid[1].push_back(n); // look: grid words taken
    Team team = {"red", {x, {'Z', 10, 0.25, false}}, {1, 2}};
    vector<Hero> heroes(2, x);
    pair<int, string> both = {n, "two"};
    array<int, 3> three = {7, 8, 9};
    Fighter fighter = {x, 2};
    heroes[1].cell++; // look: team heroes both three fighter
    for (Hero &hero : heroes) {
        hero.cell += 2; // look: hero
    }
    auto [number, name] = both;
    Counter counter;
    counter.add(number); // look: counter
    map<int, int> seen = {{1, 2}};
    long double wide = 1.5;
    static int calls = 4;
    {
        int n = 99;
        calls += n; // look: n calls
    }
    swap(v[0], v[2]);
    total += depth(n); // look: n v total
    return 0;
}
