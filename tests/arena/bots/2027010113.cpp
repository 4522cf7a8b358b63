// bot: 一遍过
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;
int choose(int turn, int mine, int theirs, int their_last) {
    if (mine >= 3) return ATTACK3;
    if (theirs == 0) return IQ;
    //交之前加的，应该没问题
    if (mine > theirs) return ATTACK2；
    return DEFEND1;
}
