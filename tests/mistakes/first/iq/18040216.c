#include <stdio.h>
#define MAX 100005

struct shoushi
{
    int lei;    /* 1攒 2攻 3防 */
    int ji;
};
struct shoushi H[MAX], M[MAX];
char buf[7 * MAX];

int fenge()
{
    int k = 0, n = 0;
    while (buf[k] >= 'A')
    {
        n++;
        if (buf[k] == 'I')
        {
            H[n].lei = 1;
            k = k + 2;
        }
        else
        {
            H[n].lei = buf[k] == 'A' ? 2 : 3;
            H[n].ji = buf[k + 6] - '0';
            k = k + 7;
        }
    }
    return n;
}

void suan(int *nl, struct shoushi s)
{
    if (s.lei == 1) (*nl)++;
    if (s.lei == 2) *nl -= s.ji;
    if (s.lei == 3 && s.ji < 3) *nl -= 1;
    if (s.lei == 3 && s.ji == 3) *nl -= 2;
}

int main()
{
    int n, i, j, cnt = 0, mn = 0, hn = 0;
    char *jieguo = "UNDECIDED";
    fgets(buf, sizeof(buf), stdin);
    n = fenge();
    for (i = 1; i < n; i++)
    {
        if (i == 1) { M[i].lei = 1; }
        else if (i == 2) { M[i].lei = 3; M[i].ji = 1; }
        else if (i == 3 && H[2].lei == 1) { M[i].lei = 3; M[i].ji = 2; }
        else if (mn >= 3) { M[i].lei = 2; M[i].ji = 3; }
        else if (hn >= 2) { M[i].lei = 3; M[i].ji = 2; }
        else { M[i].lei = 1; }
        cnt++;
        suan(&mn, M[i]);
        suan(&hn, H[i]);
        if (M[i].lei == 2 && M[i].ji > H[i].ji) { jieguo = "MING"; break; }
        if (H[i].lei == 2 && H[i].ji > M[i].ji) { jieguo = "HONG"; break; }
    }
    for (j = 1; j <= cnt; j++)
    {
        if (M[j].lei == 1) printf("IQ");
        else if (M[j].lei == 2) printf("ATTACK%d", M[j].ji);
        else printf("DEFEND%d", M[j].ji);
    }
    printf("\n%s\n", jieguo);
    return 0;
}
