/* Also pch.h: what a new project in Visual Studio puts in it. */
#include <stdio.h>
#include <tchar.h>
