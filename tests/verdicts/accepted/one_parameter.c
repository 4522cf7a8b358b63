#include <stdio.h>

int main(int argc) { printf("%d\n", 4 + argc); }
