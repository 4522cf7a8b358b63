/* What a prepared source calls, so that a run depends only on its input and on what the judge says in the
 * environment: see `Request` in src/judge/run.rs. */
#ifndef LEITAI_H
#define LEITAI_H

#include <stdio.h>

#define LEITAI_QUOTED(text) #text
#define LEITAI_SYMBOL(prefix, name) LEITAI_QUOTED(prefix) name
/* stdlib.h would take names that the student may want. */
#ifdef __cplusplus
extern "C"
#endif
char *leitai_getenv(const char *) __asm__(LEITAI_SYMBOL(__USER_LABEL_PREFIX__, "getenv"));

static inline int leitai_setting(const char *name) {
  const char *digits = leitai_getenv(name);
  int value = 0;
  while (digits && *digits) value = 10 * value + *digits++ - '0';
  return value;
}

/* The file that a path means: itself if it is there, or else the one of that name in the run's folder. */
static inline const char *leitai_path(const char *path) {
  const char *name = path, *c;
  FILE *file;
  if (leitai_setting("LEITAI_EXACT_PATHS")) return path;
  if ((file = fopen(path, "r"))) return fclose(file), path;
  for (c = path; *c; c++)
    if (*c == '/' || *c == '\\') name = c + 1;
  if (!__builtin_strcasecmp(name, "in.txt")) return "in.txt";
  if (!leitai_setting("LEITAI_ANY_INPUT")) return name;
  return (c - name > 3 && !__builtin_strcmp(c - 3, ".in")) || !__builtin_strcmp(name, "input.txt") ? "in.txt" : name;
}

/* A large number in any type of integer, and in a `float` or a `double`. */
#define LEITAI_JUNK 0x5B
#define leitai_unset(variable, index, junk) leitai_fill((void *)&(variable), sizeof(variable), index, junk)

/* A `junk` of 0 is for an object that has a constructor. Arrays are filled only so far and so often, since a real
 * judge spends no time on them. */
static inline void leitai_fill(void *variable, size_t size, int index, int junk) {
  static long left = 1L << 24;
  static int chosen = -1;
  if (chosen < 0) chosen = leitai_setting("LEITAI_JUNK_IN");
  if (size > 1 << 16) size = 1 << 16;
  if (!junk || (size > 16 && left < 0)) return;
  if (size > 16) left -= (long)size;
  __builtin_memset(variable, chosen == 0 || chosen == index + 2 ? junk : 0, size);
}

/* A clock's first reading is `start`, or a little later under another seed. From there it runs as usual. */
#define LEITAI_FROM(start, reading)                                                                     \
  static long long is_running, offset;                                                                  \
  if (!is_running) is_running = 1, offset = (start) + 797 * leitai_setting("LEITAI_SEED") - (reading); \
  reading += offset

static inline long leitai_clock(long ticks) {
  LEITAI_FROM(1000, ticks);
  return ticks;
}

/* `time_t` is `long` on Linux, and `long long` on Windows. */
#ifdef _WIN64
typedef long long leitai_time_t;
#else
typedef long leitai_time_t;
#endif

static inline leitai_time_t leitai_time(leitai_time_t *kept, leitai_time_t seconds) {
  LEITAI_FROM(1700000000, seconds);
  return kept ? *kept = seconds : seconds;
}

#define leitai_getpid(call) (4000 + leitai_setting("LEITAI_SEED"))

#ifdef __cplusplus
#define LEITAI_NULL nullptr

template <class String> auto leitai_path(const String &path) -> decltype(path.c_str(), String()) {
  return leitai_path(path.c_str());
}

template <class Time> Time leitai_now(Time now) {
  long long ticks = now.time_since_epoch().count();
  LEITAI_FROM(1700000000LL * Time::period::den, ticks);
  return Time(typename Time::duration(ticks));
}

struct leitai_random_device {
  typedef unsigned result_type;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return ~0u; }
  double entropy() const { return 32; }
  unsigned operator()() {
    static unsigned long long state = 1 + leitai_setting("LEITAI_SEED");
    return (state = state * 6364136223846793005ULL + 1442695040888963407ULL) >> 32;
  }
};
#else
#define LEITAI_NULL NULL
#endif

#endif
