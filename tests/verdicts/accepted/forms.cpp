#include <bits/stdc++.h>
using namespace std;

#define int long long

const int ROOT = sqrt(100), BITS = log2(1024) + 1, TENS = pow(10, 2);
int blocks[ROOT], bits[BITS], tens[TENS];
int read() { int x; cin >> x; return x; }
int difference(int second, int first) { return second - first; }
struct Item {
  int key, order;
  bool operator<(Item &other) { return key < other.key; }
  bool operator==(const Item &other) { return key == other.key; }
};

main() {
  register int gap = difference(read(), read());
  int filled[gap + 2] = {7}, grid[gap + 1][gap + 1] = {{0}}, sized[gap] = {};
  Item items[40];
  for (int i = 0; i < 40; i++) items[i] = {i * 7 % 3, i};
  sort(items, items + 40);
  // GCC's own order of ties.
  assert(items[1].order == 21 && items[20].order == 1);
  assert(unique(items, items + 40) - items == 3 && min_element(items, items + 3)->key == 0);
  assert(0 < gap < 2 && __gcd(4, 6) == 2 && __lg(9) == 3 && sizeof bits == 88);
  cout << filled[0] + filled[1] + grid[1][1] + sized[0] - 2 * gap;
}
