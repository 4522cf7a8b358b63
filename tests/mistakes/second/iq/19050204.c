#include <stdio.h>
#include <string.h>

char str[700010];
char hong[100005][8];

int main() {
	int n = 0, i, p = 0;
	int me = 0, she = 0, flag = 0;
	char my[10];
	scanf("%s", str);
	/* 先把小红的手势一个个拆开 */
	while (str[p] != '\0') {
		int k = 7;
		if (str[p] == 'I')
			k = 2;
		n++;
		strncpy(hong[n], str + p, k);
		p += k;
	}
	for (i = 1; i <= n && flag == 0; i++) {
		if (i == 1) {
			strcpy(my, "IQ");
			me += 1;
		} else if (i == 2) {
			strcpy(my, "DEFEND1");
			me -= 1;
		} else if (i == 3 && strcmp(hong[2], "IQ")) {
			strcpy(my, "DEFEND2");
			me -= 1;
		} else if (me >= 3) {
			strcpy(my, "ATTACK3");
		} else if (she >= 2) {
			strcpy(my, "DEFEND2");
			me -= 1;
		} else {
			strcpy(my, "IQ");
			me += 1;
		}
		printf("%s", my);
		if (hong[i][0] == 'I')
			she += 1;
		else if (hong[i][0] == 'A')
			she -= hong[i][6] - 48;
		else if (hong[i][6] == '3')
			she -= 2;
		else
			she -= 1;
		/* 判断胜负 */
		if (my[0] == 'A') {
			if (hong[i][6] != '3')
				flag = 1;
		} else if (hong[i][0] == 'A') {
			if (my[0] == 'I' || my[6] < hong[i][6])
				flag = 2;
		}
	}
	printf("\n");
	if (flag == 1)
		printf("MING");
	else if (flag == 2)
		printf("HONG");
	else
		printf("UNDECIDED");
	return 0;
}
