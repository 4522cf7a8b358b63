#include <stdio.h>
int attack(int k, int nei, int wu, int life)
{
    int base = k * nei + (10 - k) * wu;
    return base * ((life + 10) / 100) / 10;
}
int main()
{
    int n, i, a, b, c, d;
    int x = 0, x1 = 0, x2 = 0, x3 = 0, z = 0, z1 = 0, z2 = 0, z3 = 0;
    int f1 = 0, f2 = 0; //0向右 1向左
    char ch;
    scanf_s("%d", &n);
    for (i = 0; i < 2; i++) {
        do {
            ch = getchar();
        } while (ch != 'X' && ch != 'Z');
        scanf_s("%d%d%d%d", &a, &b, &c, &d);
        if (ch == 'X') { x = a; x1 = b; x2 = c; x3 = d; }
        else { z = a; z1 = b; z2 = c; z3 = d; }
    }
    for (i = 0; i < n; i++) {
        if (x == z && x3 > 0 && z3 > 0) {
            a = attack(5, x1, x2, x3);
            b = attack(2, z1, z2, z3);
            x3 -= b;
            z3 -= a;
        }
        if (x3 > 0) {
            x = f1 ? x - 1 : x + 1;
            if (x > 19) { x = 18; f1 = 1; }
            if (x < 1) { x = 2; f1 = 0; }
        }
        if (z3 > 0) {
            z = f2 ? z - 2 : z + 2;
            if (z > 19) { z = 38 - z; f2 = 1; }
            if (z < 1) { z = 2 - z; f2 = 0; }
        }
    }
    printf("X %d %d\n", x, x3);
    printf("Z %d %d\n", z, z3);
    return 0;
}
