/* The numbers of glibc's `rand`: each is the sum of those 3 and 31 before it. */
#include <stdint.h>
#include <stdlib.h>

static uint32_t last[31];
static int at = -1;

void srand(unsigned seed) {
  last[0] = seed ? seed : 1;
  for (int i = 1; i < 31; i++) {
    int64_t next = 16807ll * (int32_t)last[i - 1] % INT32_MAX;
    last[i] = next < 0 ? next + INT32_MAX : next;
  }
  at = 0;
  for (int i = 0; i < 310; i++) rand();
}

int rand(void) {
  if (at < 0) srand(1);
  uint32_t next = last[(at + 3) % 31] += last[at];
  at = (at + 1) % 31;
  return next >> 1;
}

long random(void) { return rand(); }
void srandom(unsigned seed) { srand(seed); }
