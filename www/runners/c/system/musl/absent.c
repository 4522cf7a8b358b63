/* What would start a thread or a process. The page answers `clone` by leaving the program unjudged. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include "syscall.h"

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
  return __syscall(SYS_clone);
}
int system(const char *command) { return __syscall(SYS_clone); }
FILE *popen(const char *command, const char *mode) { return (FILE *)__syscall(SYS_clone); }
pid_t fork(void) { return __syscall(SYS_clone); }

/* musl has every thread call this, and there is one. */
void __synccall(void (*call)(void *), void *argument) { call(argument); }
