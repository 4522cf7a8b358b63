#include <cstdio>
#include <iostream>
using namespace std;
int main() {
    int total;
    while (cin >> total) {
        int posX, forceX, skillX, lifeX, posZ, forceZ, skillZ, lifeZ;
        char who;
        cin >> who;
        if (who == 'X') {
            cin >> posX >> forceX >> skillX >> lifeX;
            cin >> who >> posZ >> forceZ >> skillZ >> lifeZ;
        } else {
            cin >> posZ >> forceZ >> skillZ >> lifeZ;
            cin >> who >> posX >> forceX >> skillX >> lifeX;
        }
        int vX = 1, vZ = 2;
        int now = 0;
        while (now < total) {
            if (posX == posZ && lifeX > 0 && lifeZ > 0) {
                int oldX = lifeX, oldZ = lifeZ;
                lifeX -= (2 * forceZ + 8 * skillZ) * (oldZ + 10) / 1000;
                lifeZ -= (5 * forceX + 5 * skillX) * (oldX + 10) / 1000;
            }
            if (lifeX > 0) {
                if (posX == 19) vX = -1;
                if (posX == 1) vX = 1;
                posX += vX;
            }
            if (lifeZ <= 0) continue;
            posZ += vZ;
            if (posZ >= 19) {
                posZ = 38 - posZ;
                vZ = -2;
            } else if (posZ <= 1) {
                posZ = 2 - posZ;
                vZ = 2;
            }
            now++;
        }
        printf("X %d %d\n", posX, lifeX);
        printf("Z %d %d\n", posZ, lifeZ);
    }
}
