// Questions on code: cutting a string, and rules in order. Their sentences are in lesson.ftl.
import type { ReadyCodeSlide } from '../../features/game/game.ts';
import recordings from './recordings.json' with { type: 'json' };

export const codeQuestions: ReadyCodeSlide[] = [
  {
    minutes: 2,
    beside: 'rules',
    focus: 'ming',
    answer: 'B',
    cpp: {
      code: `int turn = 0;
int ming_energy = 0;
int hong_energy = 0;`,
    },
    python: {
      code: `turn = 0
ming_energy = 0
hong_energy = 0`,
    },
  },
  {
    minutes: 3,
    cpp: {
      code: `while (i < hong.size()) {
    ___
}`,
      lines: ['int size = 7;', "if (hong[i] == 'I')", '    size = 2;', 'hers = hong.substr(i, size);', 'i += size;'],
    },
    python: {
      code: `while i < len(hong):
    ___`,
      lines: ['size = 7', 'if hong[i] == "I":', '    size = 2', 'hers = hong[i:i + size]', 'i += size'],
    },
  },
  {
    minutes: 2,
    answer: 'C',
    cpp: {
      code: `string hers = "ATTACK2";
int level = ___;`,
      choices: ['hers[6]', "hers[7] - '0'", "hers[6] - '0'", 'stoi(hers)'],
    },
    python: {
      code: `hers = "ATTACK2"
level = ___`,
      choices: ['hers[6]', 'int(hers[7])', 'int(hers[6])', 'int(hers)'],
    },
  },
  {
    minutes: 3,
    beside: 'rules',
    focus: 'ming',
    cpp: {
      code: `string choose() {
    // ...
    ___
}`,
      lines: [
        'if (ming_energy >= 3)',
        '    return "ATTACK3";',
        'if (hong_energy >= 2)',
        '    return "DEFEND2";',
        'return "IQ";',
      ],
    },
    python: {
      code: `def choose():
    # ...
    ___`,
      lines: [
        'if ming_energy >= 3:',
        '    return "ATTACK3"',
        'if hong_energy >= 2:',
        '    return "DEFEND2"',
        'return "IQ"',
      ],
    },
  },
  {
    minutes: 4,
    beside: 'run',
    pass: 2,
    params: { in: 'IQIQ' },
    answer: 'C',
    cpp: {
      code: `#include <iostream>
using namespace std;
int main() {
    string hong, his, out;
    cin >> hong;
    int n = hong.size() / 2;
    for (int turn = 1; turn <= n; turn++) {
        if (turn == 2) his = "DEFEND1";
        if (turn == 3) his = "DEFEND2";
        else his = "IQ";
        out += his;
    }
    cout << out << endl;
}`,
      recording: recordings.cpp,
      suspects: [7, 8, 9, 11],
    },
    python: {
      code: `hong = input()
n = len(hong) // 2
out = ""
for turn in range(1, n + 1):
    if turn == 2:
        his = "DEFEND1"
    if turn == 3:
        his = "DEFEND2"
    else:
        his = "IQ"
    out += his
print(out)`,
      recording: recordings.python,
      suspects: [4, 5, 7, 11],
    },
  },
];
