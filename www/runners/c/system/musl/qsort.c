/* glibc's `qsort` is a merge sort. Programs rely on it to keep ties in order, and to bear a comparison that gives
 * only 0 or 1. */
#include <stdlib.h>
#include <string.h>

typedef int (*comparison)(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, comparison compare, char *merged) {
  if (count < 2) return;
  char *middle = items + count / 2 * size, *end = items + count * size;
  merge_sort(items, count / 2, size, compare, merged);
  merge_sort(middle, count - count / 2, size, compare, merged);
  char *left = items, *right = middle, *next = merged;
  for (; left < middle; next += size) {
    char **first = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(next, *first, size);
    *first += size;
  }
  memcpy(items, merged, next - merged);
}

void qsort(void *items, size_t count, size_t size, comparison compare) {
  char *merged = malloc(count * size);
  merge_sort(items, count, size, compare, merged);
  free(merged);
}
