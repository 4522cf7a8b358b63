/* Included before every C and C++ source: what Visual C++ and Dev-C++ have and others lack.
 * It includes as little as it can, so that names such as `index` and `y1` stay free. */
#ifndef LEITAI_PRELUDE_H
#define LEITAI_PRELUDE_H

#ifndef ONLINE_JUDGE
#define ONLINE_JUDGE 1
#endif

#include <stdarg.h>
#include <stdio.h>
#include "leitai.h"

/* In place of fflush(stdin), by which Windows drops the rest of a typed line. */
static inline int leitai_skip_space(void) { return scanf(" "), 0; }

/* The keyboard is the input, and Enter is pressed for ever once that ends. */
static inline int leitai_getch(void) {
  int c = getchar();
  return c == '\n' || c == EOF ? '\r' : c;
}

#ifdef _WIN32
#include <conio.h>
#else

#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define Sleep(milliseconds) ((void)(milliseconds))
#define printf_s printf
#define fprintf_s fprintf
#define gets(line) leitai_gets(line, (size_t)-1)
#define scanf_s(...) leitai_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) leitai_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) leitai_scan(NULL, text, __VA_ARGS__)
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define _itoa itoa
#define _strupr strupr
typedef int errno_t;

/* After the place for each %c, %s and %[ comes its size, which scanf does not take. */
static inline int leitai_scan(FILE *file, const char *text, const char *format, ...) {
  void *p[20] = {0};
  const char *c = format;
  int count = 0;
  va_list rest;
  va_start(rest, format);
  while (count < 20 && (c = __builtin_strchr(c, '%')) && *++c) {
    if (*c == '%' || *c == '*') {
      c++;
      continue;
    }
    c += __builtin_strspn(c, "0123456789hlLjzt");
    p[count++] = va_arg(rest, void *);
    if (*c == 'c' || *c == 's' || *c == '[') (void)va_arg(rest, unsigned);
  }
  va_end(rest);
#define LEITAI_FIVE(i) p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4]
#define LEITAI_ALL LEITAI_FIVE(0), LEITAI_FIVE(5), LEITAI_FIVE(10), LEITAI_FIVE(15)
  return text ? sscanf(text, format, LEITAI_ALL) : fscanf(file, format, LEITAI_ALL);
}

static inline char *leitai_gets(char *line, size_t size) {
  size_t length = 0;
  int c;
  while ((c = getchar()) != EOF && c != '\n')
    if (c != '\r' && length + 1 < size) line[length++] = (char)c;
  if (c == EOF && !length) return NULL;
  line[length] = 0;
  return line;
}

static inline errno_t fopen_s(FILE **file, const char *name, const char *mode) {
  return (*file = fopen(name, mode)) ? 0 : 2;
}
static inline errno_t freopen_s(FILE **file, const char *name, const char *mode, FILE *old) {
  return (*file = freopen(name, mode, old)) ? 0 : 2;
}
static inline char *gets_s(char *line, size_t size) { return leitai_gets(line, size); }
static inline errno_t strcpy_s(char *to, size_t size, const char *from) {
  return snprintf(to, size, "%s", from), 0;
}
static inline errno_t strncpy_s(char *to, size_t size, const char *from, size_t count) {
  return snprintf(to, size, "%.*s", (int)count, from), 0;
}
static inline errno_t strcat_s(char *to, size_t size, const char *from) {
  size_t length = __builtin_strlen(to);
  return strcpy_s(to + length, size - length, from);
}
static inline int sprintf_s(char *to, size_t size, const char *format, ...) {
  int length;
  va_list rest;
  va_start(rest, format);
  length = vsnprintf(to, size, format, rest);
  va_end(rest);
  return length;
}
static inline char *strtok_s(char *text, const char *gaps, char **rest) {
  if (!text) text = *rest;
  text += __builtin_strspn(text, gaps);
  *rest = text + __builtin_strcspn(text, gaps);
  if (**rest) *(*rest)++ = 0;
  return *text ? text : NULL;
}
static inline char *strupr(char *text) {
  char *c;
  for (c = text; *c; c++)
    if (*c >= 'a' && *c <= 'z') *c -= 'a' - 'A';
  return text;
}
static inline char *itoa(int value, char *text, int base) {
  unsigned rest = (unsigned)value, power = 1;
  char *c = text;
  if (value < 0 && base == 10) *c++ = '-', rest = -rest;
  while (rest / power >= (unsigned)base) power *= base;
  for (; power; power /= base) *c++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest / power % base];
  *c = 0;
  return text;
}

#ifdef __cplusplus
/* In C++ an array's size may go unsaid. */
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) {
  return strcpy_s(to, N, from);
}
template <size_t N> errno_t strncpy_s(char (&to)[N], const char *from, size_t count) {
  return strncpy_s(to, N, from, count);
}
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) {
  return strcat_s(to, N, from);
}
template <size_t N, class... Rest> int sprintf_s(char (&to)[N], const char *format, Rest... rest) {
  return sprintf_s(to, N, format, rest...);
}
#endif
#endif

#define getch leitai_getch
#define _getch leitai_getch
#define getche leitai_getch
#define _getche leitai_getch
#define kbhit() 1
#define _kbhit() 1

#endif
