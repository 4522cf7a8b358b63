// bot: 见招拆招
#include "arena.h"

int choose(int turn, int mine, int theirs, int their_last) {
    /* 他有几点气我就开几级盾 */
    if (theirs == 0) {
        if (mine >= 2) return ATTACK2;
        return IQ;
    }
    if (theirs == 1) {
        if (mine >= 2) return ATTACK2;
        return DEFEND1;
    }
    if (theirs == 2) return DEFEND2;
    if (mine >= 2) return DEFEND3;
    return IQ;
}
