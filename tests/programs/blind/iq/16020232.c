#include <stdio.h>

int use(int c, int lv)   /* 消耗多少能量 */
{
    if (c == 'I')
        return -1;
    return lv;
}

int main()
{
    int c, c2, lv, lv2, t = 0, e[2] = {0}, iq2 = 0;
    while ((c = getchar()) != EOF && c != '\n' && c != '\r')
    {
        lv = 0;
        if (c == 'I')
            getchar();
        else
            scanf("%*5c%1d", &lv);
        t++;
        if (t == 2 && c == 'I') iq2 = 1;

        if (t == 2)              c2 = 'D', lv2 = 1;
        else if (t == 3 && iq2)  c2 = 'D', lv2 = 2;
        else if (e[0] >= 3)      c2 = 'A', lv2 = 3;
        else if (e[1] >= 2)      c2 = 'D', lv2 = 2;
        else                     c2 = 'I', lv2 = 0;

        if (c2 == 'I') printf("IQ");
        else printf("%s%d", c2 == 'A' ? "ATTACK" : "DEFEND", lv2);
        e[0] -= use(c2, lv2);
        e[1] -= use(c, lv);
        if (c2 == 'A' && lv2 > lv) { printf("\nMing\n"); return 0; }
        if (c == 'A' && lv > lv2)  { printf("\nHong\n"); return 0; }
    }
    return 0;
}
