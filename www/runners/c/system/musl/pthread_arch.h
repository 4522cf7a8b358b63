/* The one thread, which start.c defines. */
extern struct __pthread leitai_thread;
#define __get_tp() ((uintptr_t)&leitai_thread)
