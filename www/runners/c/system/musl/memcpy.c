/* Each of these is one instruction of wasm. */
#include <string.h>

void *memcpy(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *memset(void *to, int byte, size_t size) { return __builtin_memset(to, byte, size); }
