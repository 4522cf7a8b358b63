/* A solution to TIOJ 1859, valid as C and as C++. -D flags plant one fault each. */
#include "lib1859.h"

static long long total[1001];

int main(void) {
  int n, i, j;
#ifdef NOT_STARTED
  Billy_Tells_You_N();
#endif
  Billy_Starts_The_Game();
  n = Billy_Tells_You_N();
#ifdef CELL_OUT_OF_RANGE
  Billy_Tells_You_Aij(0, 1);
#endif
#ifdef PICK_OUT_OF_RANGE
  You_Choose(n + 1);
#endif
#ifdef REPEATED_PICK
  for (;;) You_Choose(1);
#endif
#ifdef EARLY_EXIT
  return 0;
#endif
#ifdef CRASH
  abort();
#endif
#ifdef TIME_LIMIT
  for (;;) getchar();
#endif
#ifdef OUTPUT_LIMIT
  for (;;) puts("thinking");
#endif
#ifdef BAD_LINE
  puts("thinking");
#endif
#ifdef SMALL_ONLY
  if (n > 20) return 0;
#endif
  for (i = 1; i <= n; i++)
    for (j = 1; j <= n; j++) {
      total[i] += Billy_Tells_You_Aij(i, j);
#ifndef WRONG
      total[j] += Billy_Tells_You_Aij(i, j);
#endif
    }
  for (;;) {
    int best = 1;
    for (i = 1; i <= n; i++)
      if (total[i] > total[best]) best = i;
    total[best] = -1;
    total[You_Choose(best)] = -1;
  }
}
