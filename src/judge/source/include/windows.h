/* As much of windows.h as beginners use to tend their console, which here does nothing. */
#ifdef _WIN32
#include_next <windows.h>
#elif !defined(LEITAI_WINDOWS_H)
#define LEITAI_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef void *HANDLE;
typedef struct {
  short X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE (-11)
#define GetStdHandle(...) ((HANDLE)0)
#define GetTickCount() 0u
#define Beep(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorPosition(...) 1

#ifdef NOMINMAX
#elif defined(__cplusplus)
/* As macros they would break the standard headers. Where std::max fits too, it is preferred. */
template <class A, class B> auto max(const A &a, const B &b) { return a > b ? a : b; }
template <class A, class B> auto min(const A &a, const B &b) { return a < b ? a : b; }
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#endif
