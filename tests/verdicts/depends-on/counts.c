#include <stdio.h>

int main() {
  int counts[10], x;
  while (scanf("%d", &x) == 1) counts[0] += x;
  printf("%d\n", counts[0]);
}
