/* prelude.h has getch and kbhit. */
#ifdef _WIN32
#include_next <conio.h>
#elif !defined(clrscr)
#define clrscr() ((void)0)
#endif
