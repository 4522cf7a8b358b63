// bot: 纳什不均衡
#include <bits/stdc++.h>
#include "arena.h"

int choose(int turn, int mine, int theirs, int their_last)
{
    static std::random_device rd;
    static std::mt19937 eng(rd());
    // 顺序: 空 攒 攻1 攻2 攻3 防1 防2 防3   草稿纸上算的，不一定对
    std::vector<double> p;
    if (mine == 0 && theirs == 0) return IQ;
    if (mine >= 3)        p = {0, 1, 0, 0, 8, 0, 0, theirs >= 3 ? 3.0 : 0.0};
    else if (theirs == 0) p = {0, mine == 1 ? 7.0 : 0.0, 3.0 * (mine == 1), 1.0 * (mine == 2)};
    else if (mine == 0)   p = {0, 4, 0, 0, 0, 6};
    else if (mine == 1)   p = {0, 3, 2, 0, 0, theirs == 1 ? 5.0 : 1.0, theirs >= 2 ? 4.0 : 0.0};
    else                  p = {0, 2, 0, 5, 0, 0, theirs >= 2 ? 3.0 : 0.0};
    std::discrete_distribution<int> d(p.begin(), p.end());
    return d(eng);
}
