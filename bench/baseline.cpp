// What a student would write: the same answer, read with scanf.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int main(int, char **argv) {
  int n, cell;
  if (!freopen(argv[1], "r", stdin) || scanf("%d", &n) != 1) return 1;
  std::vector<long long> total(n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      if (scanf("%d", &cell) != 1) return 1;
      total[i] += cell;
      total[j] += cell;
    }
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return total[a] > total[b]; });
  long long twice = 0;
  for (int k = 0; k < n; k++) twice += k % 2 ? -total[order[k]] : total[order[k]];
  printf("%lld\n", twice / 2);
  for (int k = 0; k < n; k++) printf("%d%c", order[k] + 1, k + 1 < n ? ' ' : '\n');
}
