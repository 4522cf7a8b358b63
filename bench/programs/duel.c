#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n, cell[2], force[2], skill[2], life[2], way[2] = {1, 1};
  scanf("%d", &n);
  for (int i = 0; i < 2; i++) {
    char name;
    scanf(" %c", &name);
    int h = name == 'Z';
    scanf("%d %d %d %d", &cell[h], &force[h], &skill[h], &life[h]);
  }
  while (n--) {
    if (cell[0] == cell[1] && life[0] > 0 && life[1] > 0) {
      int by_x = (5 * force[0] + 5 * skill[0]) * (life[0] + 10) / 1000;
      life[0] -= (2 * force[1] + 8 * skill[1]) * (life[1] + 10) / 1000;
      life[1] -= by_x;
    }
    for (int h = 0; h < 2; h++)
      for (int unit = 0; unit <= h && life[h] > 0; unit++) {
        if (abs(cell[h] + way[h] - 10) > 9) way[h] = -way[h];
        cell[h] += way[h];
      }
  }
  printf("X %d %d\nZ %d %d\n", cell[0], life[0], cell[1], life[1]);
}
