#include <iostream>
#include <string>
using namespace std;

// en: The first rule that fits decides.
// zh-Hans: 从上往下，用第一条符合的规则。
// zh-Hant: 由上往下，採用第一條符合的規則。
string choose(int turn, string last,
              int ming_energy, int hong_energy) {
    if (turn == 1)
        return "IQ";
    if (turn == 2)
        return "DEFEND1";
    if (turn == 3 && last == "IQ")
        return "DEFEND2";
    if (ming_energy >= 3)
        return "ATTACK3";
    if (hong_energy >= 2)
        return "DEFEND2";
    return "IQ";
}

int level(string gesture) {
    if (gesture == "IQ")
        return 0;
    return gesture[6] - '0';
}

int gain(string gesture) {
    if (gesture == "IQ")
        return 1;
    if (gesture[0] == 'A')
        return -level(gesture);
    if (gesture == "DEFEND3")
        return -2;
    return -1;
}

bool kills(string a, string b) {
    return a[0] == 'A' && level(a) > level(b);
}

int main() {
    string hong;
    cin >> hong;
    int length = hong.size();
    int i = 0;
    int turn = 0;
    int ming_energy = 0;
    int hong_energy = 0;
    string last = "";
    string winner = "UNDECIDED";

    while (i < length && winner == "UNDECIDED") {
        // en: IQ has 2 letters, the others 7.
        // zh-Hans: IQ 占 2 个字符，其余都占 7 个。
        // zh-Hant: IQ 佔 2 個字元，其他都佔 7 個。
        int size = 7;
        if (hong[i] == 'I')
            size = 2;
        string hers = hong.substr(i, size);
        i += size;

        turn++;
        string his = choose(turn, last, ming_energy,
                            hong_energy);
        cout << his;
        ming_energy += gain(his);
        hong_energy += gain(hers);
        last = hers;
        if (kills(his, hers))
            winner = "MING";
        if (kills(hers, his))
            winner = "HONG";
    }

    cout << endl << winner << endl;
    return 0;
}
