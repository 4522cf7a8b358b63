#include <stdio.h>
#include <string.h>

typedef struct { char letter; int cell, life; } Hero;
Hero heroes[2];

void hit(Hero *hero, int by, int log[]) {
    hero->life -= by;
    log[0] = by; // look: by heroes
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m); // look: n m
    int table[n][m], log[2] = {0};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            table[i][j] = 10 * i + j;
    char text[32];
    strcpy(text, "IQ"); // look: table text
    sprintf(text + 2, "ATTACK%d", n); // look: text
    Hero x;
    memset(&x, 0, sizeof x);
    x.letter = 'X';
    heroes[1] = x;
    hit(&heroes[1], m, log); // look: x heroes log
    const char *name = "Ming";
    signed char tiny = -3;
    int i = 0;
    do {
        double half = i / 2.0;
        i++; // look: i half name tiny
    } while (i < n);
    return 0;
}
