// A line that ends in a mark must have these among its evaluations. Each is its text with the values
// filled in, then what came of it. `50@x` is a value that the line marked `is x` set.
#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define LAST 2
using namespace std;

struct Hero { int cell, force, skill, life; };
const int WALL = 19; // is wall
int total, stack_[9], top_; // is globals

int half(int n) { // is half: half(7@dir) => n 7
    return n / 2; // is halved: return 7@half / 2;
}

void hurt(Hero h, int by) { // is hurt: hurt({3, 50, 40, 100}@life, 3@halved) => h {3, 50, 40, 100}, by 3
    h.life -= by; // 100@hurt -= 3@hurt; => h.life 97
}

void heal(Hero &h, int *by) {
    h.life += *by; // is heal: 100@life += 0@a; => h.life 100
}

int bump() {
    total += 10; // is bump
    return 1; // is one
}

struct Counter {
    int count = 0;
    void add(int by) { count += by; } // is add: 0@counter += 4@add; => count 4
};

int main() {
    Hero x;
    int a, idle;
    cin >> x.cell >> x.force; // is input: cin >> x.cell >> x.force; => x.cell 3, x.force 50 (read)
    scanf("%d", &x.skill); // is scan: scanf("%d", &x.skill); => x.skill 40 (read)
    x.life = 100; // is life
    a = 1/2*x.force + 1/2*x.skill; // is a: a = 1/2*50@input + 1/2*40@scan; => a 0
    int p = 20, d = 1; // is start
    if (p > WALL) { p = 38 - p; d = -7; } // is turn: 20@start > 19@wall => true | p = 38 - 20@start; => p 18 | d = -7; => d -7
    d = -d; // is dir
    hurt(x, half(d)); // hurt({3, 50, 40, 100}@life, 3@halved);
    heal(x, &a);
    if (idle > 0 || true) a = bump() + total; // is sum: ? > 0 || true => true | a = 1@one + 10@bump; => a 11
    printf("%d %d\n", a, x.life); // printf("%d %d\n", 11@sum, 100@heal); => "11 100\n"
    if (p < 0 && d > 0) a = 0; // 18@turn < 0 && d > 0 => false
    if (p < d); // 18@turn < 7@dir => false
    for (int i = 0; i < 5; i++) { // is loop: 0@loop++ => i 1 | 1@loop < 5 => true
        if (i == 1) break; // 1@loop == 1 => true | break;
    }
    while (true) { // true => true
        if (d) break;
    }
    stack_[top_++] = p; // is push: stack_[0@globals++] = 18@turn; => stack_[top_++] 18, top_ 1
    a = stack_[--top_] + stack_[LAST]; // a = 18@push + 0@globals; => a 18, top_ 0
    vector<int> v; // is empty
    v.push_back(p); // is first: []@empty.push_back(18@turn); => v [18]
    rep(i, 20) v.push_back(i); // is rest
    swap(v[1], v[2]); // is swap: swap(0@rest, 1@rest); => v[1] 1, v[2] 0
    a = v[0] + v[half(d) - 1] + v.back(); // a = 18@first + 0@swap + 19@rest; => a 37
    map<string, int> votes;
    string name = "Ming"; // is name
    votes[name] = 2; // is vote: votes["Ming"@name] = 2; => votes[name] 2
    votes["Hong"]++; // is hong: 0++; => votes["Hong"] 1
    a = votes[name] - votes["Hong"]; // a = 2@vote - 1@hong; => a 1
    for (auto pair : votes) if (pair.second > 5) a++; // is range: 2@range > 5 => false
    Hero *none = nullptr, *copy = new Hero(x); // is made
    if (none && none->life) a = 0; // NULL@made && none->life => false
    copy->cell = copy->life; // copy->cell = 100@made; => copy->cell 100
    Counter counter; // is counter
    counter.add(4);
    auto twice = [&](int k) { return k * counter.count; }; // is twice: return 2@twice * 4@add;
    a = twice(2); // is twin: a = 8@twice; => a 8
    switch (a) { // 8@twin
        case 1: a = 0; break;
        case 8: a = 2; // is case
        default: a++; // is fall: 2@case++; => a 3
    }
    do a--; while (a > 1); // is down: 2@down--; => a 1 | 1@down > 1 => false
    int cells[3] = {0}, *cursor = cells; // is cells
    *cursor++ = 5; // is through: *&cells[0]@cells++ = 5; => cursor &cells[1], cells [5, 0, 0]
    a = cells[(int)sqrt(a) - 1] + cursor[-1]; // a = cells[(int)sqrt(1@down) - 1] + 5@through; => a 10
    int row[a]; memset(row, 0, sizeof row); // is clear
    a = row[1] + 1; // is last: a = 0@clear + 1; => a 1
    cout << name // cout << "Ming"@name << 1@last << endl; => "Ming1\n"
         << a << endl;
    FILE *file = fopen("1.txt", "w");
    fprintf(file, "%d", p); // fprintf(file, "%d", 18@turn); => "18"
    ofstream out("2.txt");
    out << "小明" << d; // out << "小明" << 7@dir; => "小明7"
    return 0;
}
