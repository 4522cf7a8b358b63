#ifdef _WIN32
#include_next <tchar.h>
#elif !defined(_tmain)
#define _tmain main
#define _T(text) text
typedef char TCHAR, _TCHAR;
#endif
