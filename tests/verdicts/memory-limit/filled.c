#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main() {
  int a, b;
  scanf("%d%d", &a, &b);
  char *volatile table = malloc(5000000000);
  memset(table, 1, 100000000L * (a + b));
  printf("%d\n", table[a] * (a + b));
}
