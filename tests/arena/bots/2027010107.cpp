// bot: 憋大招
#include <iostream>
#include "arena.h"
using namespace std;

int choose(int turn, int mine, int theirs, int their_last)
{
    cout << "蓄力中 " << mine << "/3" << endl;
    if (mine >= 3)
    {
        cout << "吃我一招！！！" << endl;
        return ATTACK3;
    }
    if (theirs == 1 && their_last == IQ)
    {
        return DEFEND1;
    }
    return IQ;
}
