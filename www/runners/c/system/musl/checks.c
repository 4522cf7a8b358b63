/* What Clang's checks call. Only the first fault that a program survives is reported, since there may be millions. */
#include <stdint.h>

/* As `CHECKS` in ../../faults.ts. */
enum check { INDEX, OVERFLOW, DIVIDE_BY_ZERO, NO_RETURN };

struct type {
  uint16_t kind, bits_and_sign;
  char name[];
};

struct place {
  const char *file;
  uint32_t line, column;
};

__attribute__((import_name("failed"))) void leitai_failed(enum check, const char *array_type, long index);

static void survive(enum check check, const char *array_type, long index) {
  static int has_reported;
  if (!has_reported) leitai_failed(check, array_type, index);
  has_reported = 1;
}

struct bounds {
  struct place place;
  struct type *array, *index;
};

void __ubsan_handle_out_of_bounds(struct bounds *bounds, long index) {
  int is_signed = bounds->index->bits_and_sign & 1, spare_bits = 64 - (1 << (bounds->index->bits_and_sign >> 1));
  survive(INDEX, bounds->array->name, is_signed && spare_bits > 0 ? index << spare_bits >> spare_bits : index);
}

void __leitai_out_of_range(void) { survive(INDEX, 0, 0); }
void __ubsan_handle_add_overflow(void *place, long left, long right) { survive(OVERFLOW, 0, 0); }
void __ubsan_handle_sub_overflow(void *place, long left, long right) { survive(OVERFLOW, 0, 0); }
void __ubsan_handle_mul_overflow(void *place, long left, long right) { survive(OVERFLOW, 0, 0); }
void __ubsan_handle_negate_overflow(void *place, long operand) { survive(OVERFLOW, 0, 0); }
void __ubsan_handle_divrem_overflow(void *place, long left, long right) { leitai_failed(DIVIDE_BY_ZERO, 0, 0); }
void __ubsan_handle_missing_return(void *place) { leitai_failed(NO_RETURN, 0, 0); }
