#include <stdio.h>
#include <string.h>
#define MAX 1000000

char in[MAX];
char name[7][10] = {"IQ", "ATTACK1", "ATTACK2", "ATTACK3", "DEFEND1", "DEFEND2", "DEFEND3"};
int add[7] = {1, -1, -2, -3, -1, -1, -2};
int gong[7] = {0, 1, 2, 3, 0, 0, 0};
int fang[7] = {0, 1, 2, 3, 1, 2, 3};

int main(void)
{
    char *p = in;
    int round = 1, a = 0, b = 0, m, h, before = -1;
    const char *w = "UNDECIDED";

    scanf("%s", in);
    while (*p)
    {
        for (h = 0; h < 7; h++)
        {
            if (strncmp(p, name[h], strlen(name[h])) == 0)
                break;
        }
        p += strlen(name[h]);

        if (round == 1) m = 0;
        else if (round == 2) m = 4;
        else if (round == 3 && before == 0) m = 5;
        else if (a >= 3) m = 3;
        else if (b >= 2) m = 5;
        else m = 0;
        printf("%s", name[m]);

        if (gong[m] > fang[h])
        {
            w = "MING";
            break;
        }
        if (gong[h] != 0 && gong[h] >= fang[m])
        {
            w = "HONG";
            break;
        }
        a += add[m];
        b += add[h];
        before = h;
        round++;
    }
    printf("\n%s\n", w);
    return 0;
}
