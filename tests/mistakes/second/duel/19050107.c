#include <stdio.h>

int main(void)
{
	int n, step;
	char name1[5], name2[5];
	int p1, f1, s1, l1;
	int p2, f2, s2, l2;
	int d1, d2;
	int hit1, hit2, t;

	while (scanf("%d", &n) != EOF) {
		scanf("%s %d %d %d %d", name1, &p1, &f1, &s1, &l1);
		scanf("%s %d %d %d %d", name2, &p2, &f2, &s2, &l2);
		step = 0;
		d1 = d2 = 1;
		while (step <= n) {
			if (p1 == p2) {
				hit1 = (f1 + s1) * (l1 + 10) / 200;
				hit2 = (f2 + s2 * 4) * (l2 + 10) / 500;
				l1 = l1 - hit2;
				l2 = l2 - hit1;
			}
			if (l1 > 0) {
				if (p1 + d1 > 19 || p1 + d1 < 1)
					d1 = -d1;
				p1 = p1 + d1;
			}
			if (l2 > 0) {
				for (t = 0; t < 2; t++) {
					if (p2 + d2 > 19 || p2 + d2 < 1)
						d2 = -d2;
					p2 = p2 + d2;
				}
			}
			step++;
		}
		printf("X %d %d\n", p1, l1);
		printf("Z %d %d\n", p2, l2);
	}
	return 0;
}
