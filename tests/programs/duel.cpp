// A duel solution. -D flags plant one fault each.
#include <cstdio>
#include <cstdlib>

int main() {
#ifdef FILES
  if (!freopen("in.txt", "r", stdin) || !freopen("15010101.txt", "w", stdout)) return 1;
#endif
#ifdef FLOOD
  for (;;) puts("X 1 1");
#endif
  int n, cell[2], force[2], skill[2], life[2];
  while (scanf("%d", &n) == 1) {
    int way[2] = {1, 1};
    for (int line = 0; line < 2; line++) {
      char letter;
      if (scanf(" %c", &letter) != 1) return 1;
      int h = letter == 'Z';
      if (scanf("%d %d %d %d", cell + h, force + h, skill + h, life + h) != 4) return 1;
    }
    while (n--) {
      if (cell[0] == cell[1] && life[0] > 0 && life[1] > 0) {
        int byX = (5 * force[0] + 5 * skill[0]) * (life[0] + 10) / 1000;
        int byZ = (2 * force[1] + 8 * skill[1]) * (life[1] + 10) / 1000;
        life[0] -= byZ;
        life[1] -= byX;
      }
      for (int h = 0; h < 2; h++) {
        if (life[h] <= 0) continue;
#ifdef TURN_FIRST
        if (abs(cell[h] + way[h] * (h + 1) - 10) > 9) way[h] = -way[h];
#endif
        for (int unit = 0; unit <= h; unit++) {
          if (abs(cell[h] + way[h] - 10) > 9) way[h] = -way[h];
          cell[h] += way[h];
        }
      }
    }
    printf("X %d %d\nZ %d %d\n", cell[0], life[0], cell[1], life[1]);
  }
}
