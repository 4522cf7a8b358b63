/* How a program starts and ends. musl's own way needs an ELF loader. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "libc.h"
#include "pthread_impl.h"

void __wasm_call_ctors(void);
weak int __main_argc_argv(int, char **);

struct pthread leitai_thread = {.self = &leitai_thread, .tid = 1, .locale = &libc.global_locale};
volatile int __thread_list_lock;

/* The page writes the environment here before the start: each variable, and then an empty one. */
char leitai_variables[256];
static char *environment[8];

/* Clang gives this name to a `main` with no parameters, and the other name to one with two. */
weak int __main_void(void) {
  static char name[] = "main", *arguments[] = {name, 0};
  return __main_argc_argv(1, arguments);
}

/* All that comes before `main`. A bot has none, and is started by this alone. */
void leitai_set_up(void) {
  libc.page_size = 4096;
  __environ = environment;
  for (char *next = leitai_variables, **place = environment; *next; next += strlen(next) + 1) *place++ = next;
  __wasm_call_ctors();
}

void _start(void) {
  leitai_set_up();
  exit(__main_void());
}

static void nothing(void) {}
weak_alias(nothing, __funcs_on_exit);
weak_alias(nothing, __stdio_exit);

_Noreturn void exit(int status) {
  __funcs_on_exit();
  __stdio_exit();
  _Exit(status);
}

/* The page ends a run by calling this. An exception of its own would run the program's destructors. */
void leitai_trap(void) { __builtin_trap(); }

/* The calls of these are added by src/runtime/, so the linker must be told to keep them. */
__attribute__((import_name("bad_address"))) void leitai_bad_address(long);
__attribute__((import_name("resumed"))) void leitai_resumed(void);
__attribute__((used)) static void *const kept[] = {leitai_bad_address, leitai_resumed};
