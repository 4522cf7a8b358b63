/* musl's own, but for one thing: it skips a null pointer, which is what `scanf("%d", n)` mostly gives it. glibc crashes. */
#include <stdarg.h>
#undef va_arg
#define va_arg(arguments, type) (__builtin_va_arg(arguments, type) ?: (void *)1)
#include <../stdio/vfscanf.c>
