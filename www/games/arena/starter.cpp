// bot:
#include "arena.h"

// en: Called each turn. mine and theirs are the two energies.
// zh-Hans: 每回合调用一次。mine 和 theirs 是双方的能量。
// zh-Hant: 每回合呼叫一次。mine 和 theirs 是雙方的能量。
int choose(int turn, int mine, int theirs, int their_last) {
    // en: Your turn: it never defends. Add a rule.
    // zh-Hans: 轮到你了：它还不会防御，加一条规则试试。
    // zh-Hant: 換你了：它還不會防禦，加一條規則試試。

    if (turn >= 3 && mine >= 1) {
        return ATTACK1;
    }
    return IQ;
}
