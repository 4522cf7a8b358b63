/* Included before every program: what src/judge/source/like_gcc.rs calls. */
#pragma once
#pragma GCC system_header

static __int128 leitai_kept[64];
static int leitai_kept_count;
static inline void leitai_keep(__int128 number) { leitai_kept[leitai_kept_count++ & 63] = number; }
static inline __int128 leitai_take(void) { return leitai_kept[--leitai_kept_count & 63]; }

#ifndef __cplusplus

#define LEITAI_CUT(value) (int)(long)(value)
#define leitai_int(value)                                                                        \
  _Generic((value) + 0, long: LEITAI_CUT(value), unsigned long: LEITAI_CUT(value),              \
           long long: LEITAI_CUT(value), unsigned long long: LEITAI_CUT(value), default: (value))
#define LEITAI_WIDEN(value) (long long)(unsigned)(long)(value)
#define leitai_long(value) _Generic((value) + 0, int: LEITAI_WIDEN(value), unsigned: LEITAI_WIDEN(value), default: (value))

#else

template <class T> auto leitai_int(T value) {
  if constexpr (__is_integral(T)) return (int)value;
  else return value;
}

template <class T> auto leitai_long(T value) {
  if constexpr (__is_integral(T) && sizeof(T) < 8) return (long long)(unsigned)value;
  else return value;
}

/* The items of an array of several dimensions have no type that a template can take. */
static inline void leitai_zero(void *array, unsigned long size) { __builtin_memset(array, 0, size); }
#define leitai_clear(array, size) \
  (__is_trivially_constructible(__remove_all_extents(__typeof__(array))) ? leitai_zero(array, size) : (void)0)

#define leitai_initialise(array, ...)                         \
  {                                                           \
    __typeof__(*array) leitai_values[] = __VA_ARGS__, *leitai_to = array; \
    for (auto &leitai_value : leitai_values) *leitai_to++ = leitai_value; \
  }

constexpr double leitai_constant_abs(double x) { return x < 0 ? -x : x; }
constexpr double leitai_constant_floor(double x) { return (long)x - (x < (long)x); }
constexpr double leitai_constant_ceil(double x) { return -leitai_constant_floor(-x); }

constexpr double leitai_constant_sqrt(double x) {
  long double root = x + 1;
  for (int i = 0; i < 200 && x > 0; i++) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}

/* Each squaring gives one more binary digit. */
constexpr long double leitai_log2(long double x) {
  long double result = 0;
  for (; x >= 2; x /= 2) result++;
  for (; x > 0 && x < 1; x *= 2) result--;
  for (long double digit = 0.5; digit > 1e-30L; digit /= 2)
    if ((x *= x) >= 2) x /= 2, result += digit;
  return result;
}

constexpr double leitai_constant_log2(double x) { return leitai_log2(x); }
constexpr double leitai_constant_log10(double x) { return leitai_log2(x) / leitai_log2(10); }
constexpr double leitai_constant_log(double x) { return leitai_log2(x) * 0.693147180559945309417232121458L; }

constexpr double leitai_constant_pow(double base, double power) {
  if (power < 0) return 1 / leitai_constant_pow(base, -power);
  long double result = 1, root = base;
  for (; power >= 1; power--) result *= base;
  for (; power > 0; power -= power >= 1) {
    root = leitai_constant_sqrt(root);
    if ((power *= 2) >= 1) result *= root;
  }
  return result;
}

#endif
