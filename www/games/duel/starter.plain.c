#include <stdio.h>

int main(void) {
    int n;
    // en: Each hero has four variables of his own.
    // zh-Hans: 每位侠客各用四个变量：位置、内力、武艺、生命力。
    // zh-Hant: 每位俠客各用四個變數：位置、內力、武藝、生命力。
    int x_cell, x_force, x_skill, x_life;
    int z_cell, z_force, z_skill, z_life;
    scanf("%d", &n);
    // en: Either hero may come first.
    // zh-Hans: 两位侠客谁在前都有可能。
    // zh-Hant: 兩位俠客誰在前面都有可能。
    for (int i = 0; i < 2; i++) {
        char letter;
        scanf(" %c", &letter);
        if (letter == 'X') {
            scanf("%d %d", &x_cell, &x_force);
            scanf("%d %d", &x_skill, &x_life);
        } else {
            scanf("%d %d", &z_cell, &z_force);
            scanf("%d %d", &z_skill, &z_life);
        }
    }

    // en: Your turn: play the n steps here.
    // zh-Hans: 轮到你了：在这里模拟 n 步。
    // zh-Hant: 換你了：在這裡模擬 n 步。

    printf("X %d %d\n", x_cell, x_life);
    printf("Z %d %d\n", z_cell, z_life);
    return 0;
}
