#include <stdio.h>

struct Hero {
    int cell, force, skill, life;
};

int main(void) {
    int n;
    struct Hero x, z;
    scanf("%d", &n);
    // en: Either hero may come first.
    // zh-Hans: 两位侠客谁在前都有可能。
    // zh-Hant: 兩位俠客誰在前面都有可能。
    for (int i = 0; i < 2; i++) {
        char letter;
        struct Hero h;
        scanf(" %c %d %d %d %d", &letter,
              &h.cell, &h.force, &h.skill, &h.life);
        if (letter == 'X') x = h;
        else z = h;
    }

    // en: Your turn: play the n steps here.
    // zh-Hans: 轮到你了：在这里模拟 n 步。
    // zh-Hant: 換你了：在這裡模擬 n 步。

    printf("X %d %d\n", x.cell, x.life);
    printf("Z %d %d\n", z.cell, z.life);
    return 0;
}
