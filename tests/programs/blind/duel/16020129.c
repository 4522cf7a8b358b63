#include <stdio.h>
int pos[2], nei[2], wu[2], hp[2];
int dir[2] = {1, 1};

void Move(int who, int len)
{
    int next = pos[who] + dir[who] * len;
    if (next > 19 || next < 1)
    {
        next = next > 19 ? 38 - next : 2 - next;
        dir[who] = -dir[who];
    }
    pos[who] = next;
}

int main()
{
    int n, i, k;
    char s[10];
    scanf("%d", &n);
    for (i = 0; i < 2; i++)
    {
        scanf("%s", s);
        k = (s[0] - 'X') / 2;
        scanf("%d %d %d %d", &pos[k], &nei[k], &wu[k], hp[k]);
    }
    while (n-- > 0)
    {
        if (hp[0] > 0 && hp[1] > 0 && pos[0] == pos[1])
        {
            int old = hp[1];
            hp[1] -= (nei[0] * 5 + wu[0] * 5) * (hp[0] + 10) / 1000;
            hp[0] -= (nei[1] * 2 + wu[1] * 8) * (old + 10) / 1000;
        }
        if (hp[0] > 0) Move(0, 1);
        if (hp[1] > 0) Move(1, 2);
    }
    printf("X %d %d\nZ %d %d\n", pos[0], hp[0], pos[1], hp[1]);
    return 0;
}
