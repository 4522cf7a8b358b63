// bot: SwitchMaster
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;

// 4 plans. Short games are scary, so use the plan that lasts longest.
vector<vector<int>> plans = {
    {IQ, ATTACK1},
    {IQ, DEFEND1, IQ, ATTACK2},
    {IQ, IQ, ATTACK2},
    {IQ, DEFEND1, DEFEND1, IQ, IQ, ATTACK3},
};
vector<int> lasted(4);
int games = 0, plan = 0;

int choose(int turn, int mine, int theirs, int their_last) {
    if (turn == 1) {
        if (games < 8) plan = games % 4;
        else plan = max_element(lasted.begin(), lasted.end()) - lasted.begin();
        games++;
    }
    if (games <= 8) lasted[plan]++;
    cerr << "game " << games << " plan " << plan << " turn " << turn << "\n";
    return plans[plan][(turn - 1) % plans[plan].size()];
}
