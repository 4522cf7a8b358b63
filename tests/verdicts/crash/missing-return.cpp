#include <cstdio>

int show(int n) { printf("%d\n", n); }

int main() {
  int a, b;
  scanf("%d%d", &a, &b);
  show(a + b);
}
