#include <stdlib.h>

typedef struct { int cell, force, skill, life; } Hero;
const int LAST = 19;
int unused;
double spare[4];
Hero h;

void hurt(Hero h) {
    h.life = 0; // shows: h {cell 7, force ?, skill ?, life 0}
}

Hero made(int cell) {
    Hero h;
    h.cell = cell; // shows: h {cell 7, force ?, skill ?, life ?}
    return h;
}

void ignore(long double wide, Hero h) {
    return; // shows: wide <long double>; h <>
}

void fill(int rows[][3], int row[], int *n) {
    rows[1][2] = row[0] = *n; // shows: rows &grid[0]; row &grid[1][0]; n &main::n
}

int main() {
    int n = 3, idle; // shows: idle ?; LAST 19; unused 0; spare <>
    int grid[2][3];
    Hero x = made(7);
    hurt(x);
    ignore(1, x);
    fill(grid, grid[1], &n);
    int above[4] = {0}, middle[4] = {0}, below[4] = {0};
    int *end = middle + 4; // shows: end middle + 4
    int *either = below + 4; // shows: either below + 4 = &middle[0]
    int *some = malloc(n * sizeof(int));
    some[1] = above[0]; // shows: some → [?, 0, ?]
    int *past = some + n; // shows: past some + 3
    long *zeros = calloc(2, sizeof(long)); // shows: zeros → [0, 0]
    zeros = realloc(zeros, 4 * sizeof(long)); // shows: zeros → [0, 0, ?, ?]
    char *word = malloc(8);
    word[0] = 'a', word[1] = 0; // shows: word "a"
    Hero *one = calloc(1, sizeof(Hero));
    int *life = &one->life; // shows: life &one[0].life
    Hero *wild = (Hero *)0x5B5B5B5B5B5B5B5B; // shows: wild <>
    free(some); // shows: some <freed>; past <freed>
    return 0;
}
