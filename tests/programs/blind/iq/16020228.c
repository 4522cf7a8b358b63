#include <stdio.h>
#include <string.h>
#include <stdlib.h>
char in[10000], out[40000];
char *word[] = {"IQ", "ATTACK1", "ATTACK2", "ATTACK3", "DEFEND1", "DEFEND2", "DEFEND3"};
int gong[] = {0, 1, 2, 3, 0, 0, 0};
int ji[]   = {0, 1, 2, 3, 1, 2, 3};
int hua[]  = {-1, 1, 2, 3, 1, 1, 2};
int main()
{
    FILE *fp = fopen("in.txt", "r");
    char *p = in;
    int round = 1, m, h, h2 = -1, em = 0, eh = 0, flag = 0;
    fscanf(fp, "%s", in);
    fclose(fp);
    for (; *p != '\0'; round++)
    {
        for (h = 0; h < 6; h++)
            if (strncmp(p, word[h], strlen(word[h])) == 0)
                break;
        p += strlen(word[h]);
        if (round == 2) h2 = h;
        if (round == 1) m = 0;
        else if (round == 2) m = 4;
        else if (round == 3 && h2 == 0) m = 5;
        else if (em >= 3) m = 3;
        else if (eh >= 2) m = 5;
        else m = 0;
        if (gong[m] > ji[h]) flag = 1;
        if (gong[h] > ji[m]) flag = 2;
        if (flag) break;
        strcat(out, word[m]);
        em -= hua[m];
        eh -= hua[h];
    }
    fp = fopen("16020228.txt", "w");
    fprintf(fp, "%s\n%s\n", out, flag == 1 ? "MING" : "HONG");
    fclose(fp);
    system("pause");
    return 0;
}
