#include <stdio.h>

int main() {
    int n;
    char c;
    int cell = 0, force = 0, skill = 0, life = 0;
    int xcell, xforce, xskill, xlife, xturn;
    int zcell, zforce, zskill, zlife, zturn;

    while (scanf("%d", &n) > 0) {
        // read two heroes
        for (int k = 0; k < 2; k++) {
            scanf(" %c %d %d %d %d", &c, &cell, &force, &skill, life);
            if (c == 'Z') {
                zcell = cell; zforce = force; zskill = skill; zlife = life;
            } else {
                xcell = cell; xforce = force; xskill = skill; xlife = life;
            }
        }
        xturn = 0;
        zturn = 0;

        for (int k = 0; k < n; k++) {
            // fight
            if (xlife > 0 && zlife > 0 && xcell == zcell) {
                int xa = (5 * xforce + 5 * xskill) * (xlife + 10) / 1000;
                int za = (2 * zforce + 8 * zskill) * (zlife + 10) / 1000;
                xlife -= za;
                zlife -= xa;
            }
            // X walks
            if (xlife > 0) {
                if (xturn % 2 == 0) {
                    xcell++;
                    if (xcell == 20) { xcell = 18; xturn++; }
                }
                if (xturn % 2 == 1) {
                    xcell--;
                    if (xcell == 0) { xcell = 2; xturn++; }
                }
            }
            // Z walks
            if (zlife > 0) {
                if (zturn % 2 == 0) zcell += 2;
                else zcell -= 2;
                if (zcell == 21) { zcell = 17; zturn++; }
                if (zcell == 20) { zcell = 18; zturn++; }
                if (zcell == 0) { zcell = 2; zturn++; }
                if (zcell == -1) { zcell = 3; zturn++; }
            }
        }
        printf("X %d %d\n", xcell, xlife);
        printf("Z %d %d\n", zcell, zlife);
    }
    return 0;
}
