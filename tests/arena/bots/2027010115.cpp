// bot: 以史为鉴
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (int)(b); i++)

struct Rec { int me, op, last, act; };
vector<Rec> H;
Rec cur;
int C[] = {0, 0, 1, 2, 3, 0, 1, 2};

bool kills(int x, int y) {
    if (x < ATTACK1 || x > ATTACK3) return false;
    if (y >= DEFEND1) return y - DEFEND1 < x - ATTACK1;
    return y < x;
}

int choose(int turn, int mine, int theirs, int their_last) {
    if (turn > 1) cur.act = their_last, H.push_back(cur);
    cur = {mine, theirs, their_last, 0};
    long long w[8] = {0, 1, 2, 2, 2, 1, 1, 1};
    // n 最多 1500，暴力扫一遍就行
    rep(i, 0, H.size()) {
        if (min(H[i].op, 3) != min(theirs, 3)) continue;
        w[H[i].act] += 1 + 4 * (H[i].me == mine) + 4 * (H[i].last == their_last);
    }
    int ans = IQ;
    long long best = LLONG_MIN;
    rep(x, 1, 8) if (C[x] <= mine) {
        long long s = 0;
        rep(y, 1, 8) if (C[y] <= theirs) {
            if (kills(x, y)) s += 10 * w[y];
            else if (kills(y, x)) s -= 10 * w[y];
            else s += 3 * ((x == IQ) - C[x] - (y == IQ) + C[y]) * w[y];
        }
        if (s > best) best = s, ans = x;
    }
    return ans;
}
