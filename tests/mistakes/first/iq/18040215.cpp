#include <bits/stdc++.h>
using namespace std;
map<string, int> e, atk, def;
string think(int r, int me, int her, string last) {
  if (r == 1) return "IQ";
  if (r == 2) return "DEFEND1";
  if (r == 3 && last == "IQ") return "DEFEND2";
  if (me >= 3) return "ATTACK3";
  if (her >= 2) return "DEFEND2";
  return "IQ";
}
int main() {
  e["IQ"] = 1;
  e["ATTACK1"] = -1;
  e["ATTACK2"] = -2;
  e["ATTACK3"] = -3;
  e["DEFEND1"] = -1;
  e["DEFENT2"] = -1;
  e["DEFEND3"] = -2;
  for (int i = 1; i <= 3; i++) {
    atk["ATTACK" + to_string(i)] = i;
    def["DEFEND" + to_string(i)] = i;
  }
  string s, cur, last, w = "UNDECIDED";
  cin >> s;
  int r = 0, me = 0, her = 0;
  for (char ch : s) {
    cur += ch;
    if (ch != 'Q' && !isdigit(ch)) continue;
    string my = think(++r, me, her, last);
    cout << my;
    if (atk[my] > max(atk[cur], def[cur])) w = "MING";
    if (atk[cur] > max(atk[my], def[my])) w = "HONG";
    if (w != "UNDECIDED") break;
    me += e[my];
    her += e[cur];
    last = cur;
    cur = "";
  }
  cout << "\n" << w << "\n";
}
