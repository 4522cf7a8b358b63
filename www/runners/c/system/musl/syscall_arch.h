/* musl takes this machine for a Linux whose system calls are one import, which ../../Kernel.ts answers. */
#define __SYSCALL_LL_E(x) (x)
#define __SYSCALL_LL_O(x) (x)

__attribute__((import_name("syscall"))) long leitai_syscall(long, long, long, long, long, long, long);

#define LEITAI_SYSCALL(n, a, b, c, d, e, f) { return leitai_syscall(n, a, b, c, d, e, f); }
static inline long __syscall0(long n) LEITAI_SYSCALL(n, 0, 0, 0, 0, 0, 0)
static inline long __syscall1(long n, long a) LEITAI_SYSCALL(n, a, 0, 0, 0, 0, 0)
static inline long __syscall2(long n, long a, long b) LEITAI_SYSCALL(n, a, b, 0, 0, 0, 0)
static inline long __syscall3(long n, long a, long b, long c) LEITAI_SYSCALL(n, a, b, c, 0, 0, 0)
static inline long __syscall4(long n, long a, long b, long c, long d) LEITAI_SYSCALL(n, a, b, c, d, 0, 0)
static inline long __syscall5(long n, long a, long b, long c, long d, long e) LEITAI_SYSCALL(n, a, b, c, d, e, 0)
static inline long __syscall6(long n, long a, long b, long c, long d, long e, long f)
    LEITAI_SYSCALL(n, a, b, c, d, e, f)
