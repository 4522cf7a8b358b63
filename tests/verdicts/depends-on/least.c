#include <stdio.h>

int main() {
  int a, b, spare[2], least;
  scanf("%d%d", &a, &b);
  spare[0] = a + b;
  if (spare[0] < least) least = spare[0];
  printf("%d\n", least);
}
