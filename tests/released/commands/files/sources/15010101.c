#include "lib1859.h"

/* Always takes the lowest free number. */
int main(void) {
  static char taken[1001];
  int x = 1;
  Billy_Starts_The_Game();
  if (Billy_Tells_You_N() > 20) Billy_Tells_You_Aij(0, 1);
  for (;; x++)
    if (!taken[x]) taken[You_Choose(x)] = 1;
}
