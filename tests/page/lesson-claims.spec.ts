// What the second lessons say of their code, held to g++, Python and the judge. No browser is needed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codeQuestions as duel } from '../../www/games/duel/codeQuestions.ts';
import { codeQuestions as iq } from '../../www/games/iq/codeQuestions.ts';
import { codeQuestions as zombies } from '../../www/games/zombies/codeQuestions.ts';
import { filled } from '../../www/pages/lessons/blank.ts';
import { COMMAND, expect, test } from './helpers.ts';

const LESSONS = { duel, iq, zombies };
const ENDINGS = { cpp: 'cpp', python: 'py' };
const HEADERS = '#include <iostream>\nusing namespace std;\n';

function call(program, args, input = '') {
  const cwd = test.info().outputPath();
  return spawnSync(program, args, { cwd, input, encoding: 'utf8' });
}

function save(language, text) {
  const name = `program.${ENDINGS[language]}`;
  mkdirSync(test.info().outputPath(), { recursive: true });
  writeFileSync(test.info().outputPath(name), text);
  return name;
}

/** What it prints, on one line. Nothing if it does not build, or fails. */
function printed(language, text, input) {
  const name = save(language, language === 'cpp' ? HEADERS + text : text);
  if (language === 'cpp' && call('g++', [name, '-o', 'program']).status !== 0) return undefined;
  const { status, stdout } = language === 'cpp' ? call('./program', [], input) : call('python3', [name], input);
  return status === 0 ? stdout.trim().split(/\s+/).join(' ') : undefined;
}

/** The usual limit is so long that a busy machine changes no verdict. */
function judged(language, text, limitMs = 60_000) {
  const flags = ['--json', '--time-limit', String(limitMs), '--each', save(language, text)];
  return JSON.parse(call(COMMAND, ['judge', 'zombies', ...flags]).stdout)[0];
}

const indented = (code) => code.replace(/^/gm, '    ');

/** For each question with a blank, by its number: a whole program round its code, and what that must print. */
const CLAIMS = {
  'duel 2': {
    cpp: (code) => `void play_one_step() { cout << "step "; }\nint main() { int n;\n${code} }`,
    python: (code) => `def play_one_step(): print("step")\n${code}`,
    input: '3',
    prints: 'step step step',
  },
  'duel 3': {
    cpp: (code) => `void leap(int cell, int dir) {\n${code}\ncout << cell << " " << dir << " "; }
      int main() { leap(18, 1); leap(2, -1); leap(19, 1); }`,
    python: (code) => `for cell, dir in (18, 1), (2, -1), (19, 1):\n${indented(code)}\n    print(cell, dir)`,
    prints: '18 -1 2 1 17 -1',
  },
  'duel 4': {
    cpp: (code) => `struct Hero { int cell, life; } x = {5, 60}, z = {5, 70};
      int attack(Hero h) { return h.life / 2; }
      void move_both() { x.cell += 1; z.cell += 2; }
      int main() { for (int i = 0; i < 2; i++) {\n${code}\n} cout << x.life << " " << z.life << " " << z.cell; }`,
    python: (code) => `x_cell, z_cell, x_life, z_life = 5, 5, 60, 70
x_attack = z_attack = lambda life: life // 2
def move_both():
    global x_cell, z_cell
    x_cell += 1; z_cell += 2
for i in range(2):\n${indented(code)}\nprint(x_life, z_life, z_cell)`,
    prints: '25 40 9',
  },
  'iq 2': {
    cpp: (code) => `int main() { string hong, hers; cin >> hong; int i = 0;
      ${code.replace(/}$/, 'cout << hers << " "; }')} }`,
    python: (code) => `hong = input()\ni = 0\n${code}\n    print(hers)`,
    input: 'IQATTACK1IQDEFEND2',
    prints: 'IQ ATTACK1 IQ DEFEND2',
  },
  'iq 3': {
    cpp: (code) => `int main() { ${code} cout << level + 1; }`,
    python: (code) => `${code}\nprint(level + 1)`,
    prints: '3',
  },
  'iq 4': {
    cpp: (code) => `int ming_energy, hong_energy;\n${code}
      int main() { while (cin >> ming_energy >> hong_energy) cout << choose() << " "; }`,
    python: (code) => `${code}\nfor line in open(0):
    ming_energy, hong_energy = map(int, line.split())
    print(choose())`,
    input: '3 2\n3 0\n0 2\n2 1\n',
    prints: 'ATTACK3 ATTACK3 DEFEND2 IQ',
  },
  'zombies 1': {
    cpp: (code) => `void Billy_Starts_The_Game() { cout << "start "; }
      int Billy_Tells_You_N() { cout << "n "; return 3; }
      int Billy_Tells_You_Aij(int i, int j) { cout << i << j << " "; return 0; }
      int You_Choose(int x) { cout << "pick "; return 1; }
      ${code.replace(/#include.*/, '')}`,
    python: (code) => `def Billy_Starts_The_Game(): print("start")
def Billy_Tells_You_N(): print("n"); return 3
def Billy_Tells_You_Aij(i, j): print(f"{i}{j}"); return 0
def You_Choose(x): print("pick")
${code.replace(/from.*/, '')}`,
    prints: 'start n 33',
  },
  // On the sample, K is 9.
  'zombies 4': {
    cpp: (code) => `int n = 3, a[4][4] = {{}, {0, 4, 2, 1}, {0, 3, 1, 2}, {0, 5, 3, 1}};
      ${LEAD.cpp}\n${code}\nint main() { cout << search(1, n) << " " << search(1, n); }`,
    python: (code) => `${zombies[1].python.code}\n${LEAD.python}\n${code}\nprint(search(1, n), search(1, n))`,
    prints: '9 9',
  },
  'zombies 6': {
    cpp: (code) => `int n = 3, total[4], a[4][4] = {{}, {0, 4, 2, 1}, {0, 3, 1, 2}, {0, 5, 3, 1}};
      int main() { ${code} for (int x = 1; x <= n; x++) cout << total[x] << " "; }`,
    python: (code) => `${zombies[1].python.code}\ntotal = [0] * 4\n${code}\nprint(*total[1:])`,
    prints: '19 12 13',
  },
};

const LEAD = {
  cpp: `int owner[1001];
    int lead_of(int who) {
      int lead = 0;
      for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
          if (owner[i] == owner[j]) lead += who * owner[i] * a[i][j];
      return lead;
    }`,
  python: `owner = [0] * (n + 1)
def lead_of(who):
    lead = 0
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if owner[i] == owner[j]:
                lead += who * owner[i] * a[i][j]
    return lead`,
};

/** The right letters first. An order's rivals are those that swap two neighbours. */
function candidates({ answer, ...languages }, language) {
  const { code, choices, lines } = languages[language];
  if (choices) {
    const letters = [answer, ...'ABCD'.replace(answer, '')];
    return letters.map((letter) => filled({ kind: 'code', code, choices }, letter).text);
  }
  const right = 'ABCDEFGH'.slice(0, lines.length);
  const swaps = [...right.slice(1)].map((letter, i) => right.replace(right[i] + letter, letter + right[i]));
  return [right, ...swaps].map((order) => filled({ kind: 'order', code, choices: lines }, order).text);
}

/** The program of a question on a bug, and the same with the line that it blames mended. */
function withAndWithoutBug(lesson, language, mend) {
  const slide = lesson.find((one) => one[language].suspects);
  const { code, suspects } = slide[language];
  const rows = code.split('\n');
  mend(rows, suspects['ABCD'.indexOf(slide.answer)] - 1);
  return { slide, programs: [code, rows.join('\n')] };
}

for (const language of Object.keys(ENDINGS)) {
  for (const [game, slides] of Object.entries(LESSONS)) {
    for (const [i, slide] of slides.entries()) {
      if (!slide[language].choices && !slide[language].lines) continue;
      test(`${game} ${i + 1} in ${language}: only the right answer works`, () => {
        const { input, prints, [language]: whole } = CLAIMS[`${game} ${i + 1}`];
        const [right, ...wrong] = candidates(slide, language).map((code) => printed(language, whole(code), input));
        expect(right).toBe(prints);
        expect(wrong).not.toContain(prints);
      });
    }
  }

  test(`the duel's bug in ${language} goes when its line is moved above the loop`, () => {
    const lift = (rows, at) => rows.splice(at - 1, 0, rows.splice(at, 1)[0].slice(4));
    const { slide, programs } = withAndWithoutBug(duel, language, lift);
    expect(programs.map((text) => printed(language, text, slide.params.in))).toEqual(['19', '17']);
  });

  test(`the IQ game's bug in ${language} goes with an else`, () => {
    const join = (rows, at) => (rows[at] = rows[at].replace('if', language === 'cpp' ? 'else if' : 'elif'));
    const { slide, programs } = withAndWithoutBug(iq, language, join);
    const outputs = programs.map((text) => printed(language, text, slide.params.in));
    const [right] = call(COMMAND, ['solve', 'iq'], slide.params.in).stdout.split('\n');
    expect(outputs).toEqual(['IQIQ', right]);
  });

  test(`the zombie grid's bug in ${language} is a repeated pick, and goes when Billy's is marked`, () => {
    const mark = (rows, at) => (rows[at] = rows[at].replace('[x]', '[y]'));
    const { programs } = withAndWithoutBug(zombies, language, mark);
    const [bad, mended] = programs.map((text) => judged(language, text.replace('owner[5]', 'owner[1001]')));
    expect(bad.verdict).toBe('repeated-pick');
    expect(mended.rungs[0]).toEqual({ topic: 'calls', state: 'passed' });
  });

  /** The starter, with functions before its main part and a body for each pick that sets `x`. */
  function player(functions, once, pick) {
    const starter = readFileSync(`www/games/zombies/starter.${ENDINGS[language]}`, 'utf8');
    if (language === 'python') {
      const turn = `${pick}\nowner[x] = 1\nowner[You_Choose(x)] = -1`;
      return [starter, LEAD.python, functions, once, 'for left in range(n, 0, -2):', indented(turn)].join('\n');
    }
    const turns = `for (int left = n; ; left -= 2) { int x = 0; ${pick} owner[x] = 1; owner[You_Choose(x)] = -1; }`;
    return starter
      .replace('int n =', 'n =')
      .replace('return 0;', once + turns)
      .replace('int main', `${HEADERS}int n;\n${LEAD.cpp}\n${functions}\nint main`);
  }

  test(`the search in ${language} passes the first subtask and no other`, () => {
    const pick = {
      cpp: `int best = -2000000000;
        for (int k = 1; k <= n; k++) if (!owner[k]) {
          owner[k] = 1; int lead = -search(-1, left - 1); owner[k] = 0;
          if (lead > best) best = lead, x = k;
        }`,
      python: `leads = []
for k in range(1, n + 1):
    if owner[k] == 0:
        owner[k] = 1
        leads.append((-search(-1, left - 1), k))
        owner[k] = 0
x = max(leads)[1]`,
    };
    const [search] = candidates(zombies[3], language);
    // Each half of the claim has its own run, since no one time limit suits both on every machine.
    const skipsLarge = { cpp: 'if (n > 8) return 0;', python: 'if n > 8: raise SystemExit' };
    expect(judged(language, player(search, skipsLarge[language], pick[language])).score).toBe(10);
    // Otherwise a quick machine reaches Python's 1,000 calls on the largest boards, and crashes before its time is up.
    const goesDeep = { cpp: '', python: 'import sys; sys.setrecursionlimit(5000)' };
    const { cases, verdict } = judged(language, player(search, goesDeep[language], pick[language]), 500);
    expect([verdict, ...new Set(cases.slice(3))]).toEqual(['time-limit', 'time-limit']);
  });

  test(`the greedy in ${language} passes every subtask`, () => {
    const totals = { cpp: 'static int total[1001];', python: 'total = [0] * (n + 1)' };
    const pick = {
      cpp: 'for (int k = 1; k <= n; k++) if (!owner[k] && (!x || total[k] > total[x])) x = k;',
      python: 'x = max((total[k], k) for k in range(1, n + 1) if owner[k] == 0)[1]',
    };
    const once = `${totals[language]}\n${candidates(zombies[5], language)[0]}`;
    expect(judged(language, player('', once, pick[language])).score).toBe(100);
  });

  test(`the count of games in ${language} is as the reason has it`, () => {
    const { code } = zombies[4][language];
    const whole =
      language === 'cpp'
        ? `int main() { int n; cin >> n; ${code} cout << games; }`
        : `n = int(input())\n${code}\nprint(games)`;
    expect(['8', '20'].map((n) => printed(language, whole, n))).toEqual(['40320', '2432902008176640000']);
  });
}
