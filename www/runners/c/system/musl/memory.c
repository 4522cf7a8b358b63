/* What a judge does many bytes at a time, and musl's portable code would do one at a time. */
#include <string.h>

void *memcpy(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *memset(void *to, int byte, size_t size) { return __builtin_memset(to, byte, size); }

int memcmp(const void *left, const void *right, size_t size) {
  typedef unsigned long __attribute__((aligned(1), may_alias)) word;
  const unsigned char *a = left, *b = right;
  for (; size >= 8 && *(word *)a == *(word *)b; size -= 8) a += 8, b += 8;
  for (; size && *a == *b; size--) a++, b++;
  return size ? *a - *b : 0;
}
