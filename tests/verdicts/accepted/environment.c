#include <stdio.h>

int main(int argc, char *argv[], char *envp[])
{
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", envp ? a + b : 0);
}
