#include <vector>
#include <algorithm>
#include "lib1859.h"
using namespace std;

int main() {
  Billy_Starts_The_Game();
  int n = Billy_Tells_You_N();
  vector<long long> row(n), col(n), dia(n), w(n);
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      int v = Billy_Tells_You_Aij(i, j);
      row[i] += v;
      col[j] += v;
      if (i == j) dia[i] = v;
    }
  }
  // 一个十字上的僵尸数
  for (int i = 0; i < n; ++i) w[i] = row[i] + col[i] - dia[i];
  for (;;) {
    int me = max_element(w.begin(), w.end()) - w.begin();
    w[me] = -1;
    int he = You_Choose(me + 1);
    w[he - 1] = -1;
  }
}
