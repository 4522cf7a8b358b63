// bot: 蒙特卡洛炼丹炉
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;

namespace mc {
const int N = 30, DEP = 10; // 开大了怕TLE
const int need[8] = {0, 0, 1, 2, 3, 0, 1, 2};
mt19937 gen{random_device{}()};

int atk(int g) { return g >= ATTACK1 && g <= ATTACK3 ? g - IQ : 0; }
int lv(int g) { return g >= DEFEND1 ? g - ATTACK3 : atk(g); }
int pick(int e) {
    int v[7], n = 0;
    for (int g = 1; g < 8; ++g)
        if (need[g] <= e) v[n++] = g;
    return v[gen() % n];
}
int play(int x, int a, int b) {
    for (int d = 0; d < DEP; ++d) {
        int y = pick(b);
        if (atk(x) > lv(y)) return 1;
        if (atk(y) > lv(x)) return -1;
        a += (x == IQ) - need[x];
        b += (y == IQ) - need[y];
        x = pick(a);
    }
    return 0;
}
}

int choose(int turn, int mine, int theirs, int their_last) {
    if (!mine && !theirs) return IQ;
    int best = -1e9, res = IQ;
    for (int g = 1; g < 8; ++g) {
        if (mc::need[g] > mine) continue;
        int s = 0;
        for (int i = 0; i < mc::N; ++i) s += mc::play(g, mine, theirs);
        if (s > best) best = s, res = g;
    }
    return res;
}
