/* lib1859.h for `leitai judge zombies`: the interface of TIOJ 1859, for C and C++.
 * There is nothing to link. It talks to the judge on stdin and stdout, so the
 * solution must leave both alone; stderr is free for debugging.
 * Licence: MIT OR Apache-2.0. */
#ifndef LEITAI_LIB1859_H
#define LEITAI_LIB1859_H

#include <stdio.h>
#include <stdlib.h>

static int leitai_n;
static int *leitai_cells;

/* The judge's next number. Anything else means that the game is over. */
static inline int leitai_read(void) {
  int c, value = 0;
  do c = getchar(); while (c == ' ' || c == '\r' || c == '\n');
  if (c < '0' || c > '9') exit(0);
  for (; c >= '0' && c <= '9'; c = getchar()) value = value * 10 + (c - '0');
  return value;
}

static inline void leitai_need_start(void) {
  if (leitai_n) return;
  puts("EARLY");
  exit(0);
}

/* Call this before anything else. The whole board arrives at once. */
static inline void Billy_Starts_The_Game(void) {
  int i;
  if (leitai_n) return;
  puts("START");
  fflush(stdout);
  leitai_n = leitai_read();
  leitai_cells = (int *)malloc(sizeof(int) * leitai_n * leitai_n);
  if (!leitai_cells) abort();
  for (i = 0; i < leitai_n * leitai_n; i++) leitai_cells[i] = leitai_read();
}

static inline int Billy_Tells_You_N(void) {
  leitai_need_start();
  return leitai_n;
}

/* Row i, column j, both from 1. */
static inline int Billy_Tells_You_Aij(int i, int j) {
  leitai_need_start();
  if (i < 1 || i > leitai_n || j < 1 || j > leitai_n) {
    printf("OUTSIDE %d %d\n", i, j);
    exit(0);
  }
  return leitai_cells[(i - 1) * leitai_n + (j - 1)];
}

/* Returns Billy's reply, or ends the program if the game is over. */
static inline int You_Choose(int x) {
  leitai_need_start();
  printf("PICK %d\n", x);
  fflush(stdout);
  return leitai_read();
}

#endif
