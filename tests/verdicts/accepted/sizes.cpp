#include <bits/stdc++.h>
using namespace std;

int main() {
  long a, b;
  scanf("%ld%ld", &a, &b);
  static_assert(sizeof(long) == 8 && sizeof(size_t) == 8 && sizeof(void *) == 8 && LONG_MAX == LLONG_MAX);
  vector<int> none, many(100000);
  long long last = none.size() - 1, found = string("ab").find('x');
  assert(last == -1 && found == -1 && many.size() * many.size() == 10000000000);
  assert(max((int64_t)a, b) == 3 && (1L << 40) == stol("1099511627776") && __builtin_popcountl(-1) == 64);
  assert((__int128)LONG_MAX * LONG_MAX / LONG_MAX == LONG_MAX && sqrtl(1e18L) == 1e9L);
  char text[80];
  sprintf(text, "%d %d %d %lld", many.size(), a, 7, 8);
  assert(text == string("100000 2 7 8"));
  sprintf(text, "%ld %d", time(0), 7);
  assert(strchr(text, ' ')[1] == '7' && CLOCKS_PER_SEC == 1000000 && rand() == 1804289383);
  printf("%ld\n", a + b);
}
