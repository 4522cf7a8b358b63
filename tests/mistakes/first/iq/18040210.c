#include <stdio.h>
#include <string.h>

char input[1000000];

int change(char g[])
{
    if (strcmp(g, "IQ") == 0) return 1;
    else if (strcmp(g, "ATTACK1") == 0) return -1;
    else if (strcmp(g, "ATTACK2")) return -2;
    else if (strcmp(g, "ATTACK3") == 0) return -3;
    else if (strcmp(g, "DEFEND3") == 0) return -2;
    else return -1;
}

int win(char p[], char q[])
{
    if (p[0] == 'A' && (q[0] == 'I' || p[6] > q[6]))
        return 1;
    return 0;
}

int main()
{
    char ming[10] = "", hong[10] = "", before[10] = "";
    int e1 = 0, e2 = 0, turn = 1, size;
    char *p = input;
    scanf("%s", input);
    while (*p != '\0')
    {
        size = (*p == 'I') ? 2 : 7;
        strncpy(hong, p, size);
        p = p + size;

        if (turn == 1)
            strcpy(ming, "IQ");
        else if (turn == 2)
            strcpy(ming, "DEFEND1");
        else if (turn == 3 && strcmp(before, "IQ") == 0)
            strcpy(ming, "DEFEND2");
        else if (e1 >= 3)
            strcpy(ming, "ATTACK3");
        else if (e2 >= 2)
            strcpy(ming, "DEFEND2");
        else
            strcpy(ming, "IQ");
        printf("%s", ming);

        if (win(ming, hong) || win(hong, ming))
            break;
        e1 += change(ming);
        e2 += change(hong);
        strcpy(before, hong);
        turn++;
    }
    if (win(ming, hong))
        printf("\nMING\n");
    else if (win(hong, ming))
        printf("\nHONG\n");
    else
        printf("\nUNDECIDED\n");
    return 0;
}
