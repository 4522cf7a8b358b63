#include <stdio.h>

int attack(int a, int b) {
  return 1/2*a + 1/2*b;
}

int unused(void) {
  return 0;
}

int main(void) {
  int force, skill;
  scanf("%d %d", &force, &skill);
  int life[2] = {100, 90};
  for (int turn = 0; turn < 3; turn++) {
    int hit = attack(force, skill);
    if (turn == 1)
      life[0] -= hit;
    if (hit > 10)
      life[1] = 0;
    if (life[0] > 0)
      continue;
    life[1] += 5;
  }
  printf("X %d\n", life[0]);
}
