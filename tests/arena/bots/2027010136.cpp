// bot: 金鱼记忆
#include <bits/stdc++.h>
#include "arena.h"
using namespace std;

deque<int> q; //只记得最近7手

int choose(int turn, int mine, int theirs, int their_last) {
  if (their_last != NONE) q.push_back(their_last);
  if (q.size() > 7) q.pop_front();
  map<string, int> mp;
  for (int x : q) mp[x == IQ ? "qi" : x >= DEFEND1 ? "fang" : "da"]++;

  if (mine >= 3) return ATTACK3;
  if (mp["fang"] >= 4) return mine == 2 ? ATTACK2 : IQ;
  if (mp["qi"] >= 5 && mine) return ATTACK1;
  if (!theirs) return IQ;
  if (mine == 2) return ATTACK2;
  return theirs > 1 && mine ? DEFEND2 : DEFEND1;
}
