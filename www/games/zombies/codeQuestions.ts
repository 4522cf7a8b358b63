// Questions on code: the four functions, a search, and the greedy. Their sentences are in lesson.ftl.
import type { ReadyCodeSlide } from '../../features/game/game.ts';
import recordings from './recordings.json' with { type: 'json' };

export const codeQuestions: ReadyCodeSlide[] = [
  {
    minutes: 2,
    offPaper: true,
    cpp: {
      code: `#include "lib1859.h"
int main() {
    ___
}`,
      lines: [
        'Billy_Starts_The_Game();',
        'int n = Billy_Tells_You_N();',
        'int k = Billy_Tells_You_Aij(n, n);',
        'if (k > 0)',
        '    You_Choose(n);',
      ],
    },
    python: {
      code: 'from lib1859 import *',
      lines: [
        'Billy_Starts_The_Game()',
        'n = Billy_Tells_You_N()',
        'k = Billy_Tells_You_Aij(n, n)',
        'if k > 0:',
        '    You_Choose(n)',
      ],
    },
  },
  {
    minutes: 2,
    offPaper: true,
    beside: 'game',
    params: { picks: '2,1,3', at: '2' },
    answer: 'D',
    cpp: {
      code: `int n;
int a[1001][1001];`,
    },
    python: {
      code: `n = 3
a = [[0, 0, 0, 0],
     [0, 4, 2, 1],
     [0, 3, 1, 2],
     [0, 5, 3, 1]]`,
    },
  },
  {
    minutes: 3,
    beside: 'run',
    pass: 1,
    params: { in: '4\n8 3 2 1\n4 5 2 1\n3 2 1 0\n1 2 1 0', picks: '1,2', at: '0' },
    answer: 'D',
    cpp: {
      code: `#include "lib1859.h"
int owner[5];
int main() {
    Billy_Starts_The_Game();
    int n = Billy_Tells_You_N();
    for (int x = 1; x <= n; x++) {
        if (owner[x] == 0) {
            owner[x] = 1;
            int y = You_Choose(x);
            owner[x] = -1;
        }
    }
}`,
      recording: recordings.cpp,
      suspects: [6, 7, 8, 10],
    },
    python: {
      code: `from lib1859 import *
Billy_Starts_The_Game()
n = Billy_Tells_You_N()
owner = [0] * (n + 1)
for x in range(1, n + 1):
    if owner[x] == 0:
        owner[x] = 1
        y = You_Choose(x)
        owner[x] = -1`,
      recording: recordings.python,
      suspects: [5, 6, 7, 9],
    },
  },
  {
    minutes: 4,
    answer: 'B',
    cpp: {
      code: `int search(int who, int left) {
    if (left == 0) return lead_of(who);
    int best = -1000000000;
    for (int x = 1; x <= n; x++) {
        if (owner[x] != 0) continue;
        owner[x] = who;
        best = max(best, -search(-who, left - 1));
        ___;
    }
    return best;
}`,
      choices: ['owner[x] = -who', 'owner[x] = 0', 'left -= 1', 'break'],
    },
    python: {
      code: `def search(who, left):
    if left == 0:
        return lead_of(who)
    best = -1000000000
    for x in range(1, n + 1):
        if owner[x] == 0:
            owner[x] = who
            best = max(best, -search(-who, left - 1))
            ___
    return best`,
      choices: ['owner[x] = -who', 'owner[x] = 0', 'left -= 1', 'break'],
    },
  },
  {
    minutes: 2,
    answer: 'A',
    cpp: {
      code: `long long games = 1;
for (int left = n; left >= 1; left--)
    games *= left;`,
    },
    python: {
      code: `games = 1
for left in range(n, 0, -1):
    games *= left`,
    },
  },
  {
    minutes: 3,
    answer: 'C',
    cpp: {
      code: `for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= n; j++) {
        total[i] += a[i][j];
        ___;
    }
}`,
      choices: ['total[j] = a[i][j]', 'total[j] += a[j][i]', 'total[j] += a[i][j]', 'total[j] -= a[i][j]'],
    },
    python: {
      code: `for i in range(1, n + 1):
    for j in range(1, n + 1):
        total[i] += a[i][j]
        ___`,
      choices: ['total[j] = a[i][j]', 'total[j] += a[j][i]', 'total[j] += a[i][j]', 'total[j] -= a[i][j]'],
    },
  },
];
