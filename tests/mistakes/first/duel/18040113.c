#include <stdio.h>

typedef struct
{
    int position;
    int force;
    int skill;
    int life;
    int direction;
} HERO;

HERO Move(HERO h, int length)
{
    int k;
    for (k = 0; k < length; k++)
    {
        if (h.position >= 19)
        {
            h.direction = -1;
        }
        else if (h.position <= 1)
        {
            h.direction = 1;
        }
        h.position = h.position + h.direction;
    }
    return h;
}

int main(void)
{
    HERO x = {0}, z = {0}, temp = {0};
    int steps, i, hurt_x, hurt_z;
    char letter;

    while (scanf("%d", &steps) == 1)
    {
        //输入两个人的数据
        for (i = 0; i < 2; i++)
        {
            scanf("%c", &letter);
            scanf("%d %d %d %d", &temp.position, &temp.force, &temp.skill, &temp.life);
            temp.direction = 1;
            if (letter == 'X')
                x = temp;
            else
                z = temp;
        }
        //模拟每一步
        for (i = 0; i < steps; i++)
        {
            if (x.position == z.position && x.life > 0 && z.life > 0)
            {
                hurt_z = (5 * x.force + 5 * x.skill) * (x.life + 10) / 1000;
                hurt_x = (2 * z.force + 8 * z.skill) * (z.life + 10) / 1000;
                x.life -= hurt_x;
                z.life -= hurt_z;
            }
            if (x.life > 0)
                x = Move(x, 1);
            if (z.life > 0)
                z = Move(z, 2);
        }
        //输出
        printf("X %d %d\n", x.position, x.life);
        printf("Z %d %d\n", z.position, z.life);
    }
    return 0;
}
