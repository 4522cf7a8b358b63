// Questions on code: state and a loop. Their sentences are in lesson.ftl.
import type { ReadyCodeSlide } from '../../features/game/game.ts';
import recordings from './recordings.json' with { type: 'json' };

export const codeQuestions: ReadyCodeSlide[] = [
  {
    minutes: 2,
    offPaper: true,
    beside: 'game',
    focus: 'z-cell',
    params: { at: '5' },
    answer: 'C',
    cpp: {
      code: `struct Hero {
    int cell;
    int force;
    int skill;
    int life;
};`,
    },
    python: {
      code: `z_cell = 10
z_force = 50
z_skill = 40
z_life = 100`,
    },
  },
  {
    minutes: 2,
    answer: 'A',
    cpp: {
      code: `cin >> n;
for (int i = 0; ___; i++) {
    play_one_step();
}`,
      choices: ['i < n', 'i <= n', 'i < n - 1', 'i < 19'],
    },
    python: {
      code: `n = int(input())
for i in ___:
    play_one_step()`,
      choices: ['range(n)', 'range(n + 1)', 'range(1, n)', 'range(19)'],
    },
  },
  {
    minutes: 3,
    beside: 'game',
    focus: 'z-cell',
    params: { at: '4' },
    answer: 'D',
    cpp: {
      code: `for (int i = 0; i < 2; i++) {
    int next = cell + dir;
    if (next < 1 || next > 19)
        ___;
    cell += dir;
}`,
      choices: ['dir = -1', 'dir = 0', 'cell = 19', 'dir = -dir'],
    },
    python: {
      code: `for i in range(2):
    next = cell + dir
    if next < 1 or next > 19:
        ___
    cell += dir`,
      choices: ['dir = -1', 'dir = 0', 'cell = 19', 'dir = -dir'],
    },
  },
  {
    minutes: 4,
    cpp: {
      code: 'if (x.cell == z.cell) {',
      lines: ['    int hit = attack(x);', '    x.life -= attack(z);', '    z.life -= hit;', '}', 'move_both();'],
    },
    python: {
      code: 'if x_cell == z_cell:',
      lines: ['    hit = x_attack(x_life)', '    x_life -= z_attack(z_life)', '    z_life -= hit', 'move_both()'],
    },
  },
  {
    minutes: 4,
    beside: 'run',
    focus: 'x-cell',
    pass: 3,
    params: { in: '3\nX 18 50 40 100\nZ 3 50 40 100' },
    answer: 'B',
    cpp: {
      code: `#include <iostream>
using namespace std;
int main() {
    int n, cell;
    char letter;
    cin >> n >> letter >> cell;
    for (int k = 1; k <= n; k++) {
        int dir = 1;
        if (cell == 19) dir = -1;
        if (cell == 1) dir = 1;
        cell += dir;
    }
    cout << cell << endl;
}`,
      recording: recordings.cpp,
      suspects: [7, 8, 9, 11],
    },
    python: {
      code: `n = int(input())
cell = int(input().split()[1])
for k in range(1, n + 1):
    dir = 1
    if cell == 19:
        dir = -1
    if cell == 1:
        dir = 1
    cell += dir
print(cell)`,
      recording: recordings.python,
      suspects: [3, 4, 5, 9],
    },
  },
];
