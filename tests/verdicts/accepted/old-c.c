#include <stdio.h>

int is_later(const void *a, const void *b) { return *(int *)a / 10 > *(int *)b / 10; }

add(a, b) { return a + b; }
show(n) { printf("%d\n", n); }

main() {
  int tens[4] = {21, 12, 20, 11}, *pair = malloc(2 * sizeof(int));
  qsort(tens, 4, sizeof(int), is_later);
  scanf("%d%d", pair, pair + 1);
  pair[2] = 0;
  show(add(pair[0], pair[1]) + abs(tens[0] - 12) + abs(tens[3] - 20));
  free(pair);
}
