#include <setjmp.h>
#include <stdio.h>

jmp_buf top;
volatile int steps;

void search(int depth, int sum) {
  if (!depth) longjmp(top, sum);
  if (depth > 0) search(depth - 1, sum);
  steps++;
}

int main() {
  int a, b, sum;
  scanf("%d%d", &a, &b);
  if (!(sum = setjmp(top))) search(100000, a + b);
  printf("%d\n", sum + steps);
}
