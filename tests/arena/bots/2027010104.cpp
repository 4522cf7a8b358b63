// bot: 马尔可夫的链子
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;

map<pair<int, int>, array<int, 8>> nxt; // (对面上上手, 上一手) -> 下一手的次数
int a, b;
const int cost[8] = {0, 0, 1, 2, 3, 0, 1, 2};

int choose(int turn, int mine, int theirs, int their_last) {
    if (turn == 1) {
        a = b = NONE;
        return IQ;
    }
    nxt[{a, b}][their_last]++;
    a = b, b = their_last;
    auto &c = nxt[{a, b}];
    int p = theirs ? ATTACK1 : IQ;
    for (int g = IQ; g <= DEFEND3; g++)
        if (cost[g] <= theirs && c[g] > c[p]) p = g;
    switch (p) {
        case IQ: return mine ? ATTACK1 : IQ;
        case ATTACK1: return mine >= 2 ? ATTACK2 : DEFEND1;
        case ATTACK2: return mine >= 3 ? ATTACK3 : mine ? DEFEND2 : IQ;
        case ATTACK3: return mine >= 2 ? DEFEND3 : IQ;
        case DEFEND1: return mine >= 2 ? ATTACK2 : IQ;
        default: return mine >= 3 ? ATTACK3 : IQ;
    }
}
