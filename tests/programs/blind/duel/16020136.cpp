#include <stdio.h>
int nl[2], wy[2];
void run(int left, int x, int dx, int hx, int z, int dz, int hz)
{
    if (left == 0) {
        printf("X %d %d\nZ %d %d", x, hx, z, hz);
        return;
    }
    int nx = hx, nz = hz;
    if (x == z && hx > 0 && hz > 0) {
        nx -= (2 * nl[1] + 8 * wy[1]) * (hz + 10) / 1000;
        nz -= (5 * nl[0] + 5 * wy[0]) * (hx + 10) / 1000;
    }
    if (nx > 0) x += dx;
    if (nz > 0) z += dz;
    if (x > 19 || x < 1) { x = (x > 19 ? 38 : 2) - x; dx = -dx; }
    if (z > 19 || z < 1) { z = (z > 19 ? 38 : 2) - z; dz = -dz; }
    run(left - 1, x, dx, nx, z, dz, nz);
}
int main()
{
    int n, p[2], h[2];
    char c;
    scanf_s("%d", &n);
    for (int i = 0; i < 2; i++) {
        scanf_s(" %c", &c, 1);
        int k = (c == 'X') ? 0 : 1;
        scanf_s("%d %d %d %d", &p[k], &nl[k], &wy[k], &h[k]);
    }
    run(n, p[0], 1, h[0], p[1], 2, h[1]);
    return 0;
}
