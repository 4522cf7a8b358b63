#include <stdio.h>

void count(int n) {
  if (n != -7) count(n + 2);
  printf("%d", n);
}

int main() { count(0); }
