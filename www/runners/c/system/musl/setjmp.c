/* What Clang turns `setjmp` and `longjmp` into calls of. A jump is thrown, and caught by the call that set it. */
#include <stdint.h>

struct jump_buffer {
  void *call;
  uint32_t label;
  struct thrown {
    void *buffer;
    int value;
  } thrown;
};

void __wasm_setjmp(struct jump_buffer *buffer, uint32_t label, void *call) {
  buffer->call = call;
  buffer->label = label;
}

uint32_t __wasm_setjmp_test(struct jump_buffer *buffer, void *call) { return buffer->call == call ? buffer->label : 0; }

void __wasm_longjmp(struct jump_buffer *buffer, int value) {
  enum { LONGJMP_TAG = 1 };
  buffer->thrown = (struct thrown){buffer, value ? value : 1};
  __builtin_wasm_throw(LONGJMP_TAG, &buffer->thrown);
}
