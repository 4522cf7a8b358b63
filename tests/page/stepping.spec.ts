// Stepping through a program in Code, beside its game.
import { readFileSync } from 'node:fs';
import { test as base, GREEDY, MARKUP, RIGHT, ROUNDS, THROUGH_THE_WALL } from './code.ts';
import { expect, shareOnePage } from './helpers.ts';

const solution = (name) => readFileSync(`www/games/${name}`, 'utf8');

const test = base.extend({
  lines: async ({ page, app }, use) => {
    const ready = () => page.locator('[data-testid=variables][data-line]').waitFor();
    const row = (text) => page.locator('.code-listing li', { hasText: text });
    await use({
      ready,
      row,
      lit: page.locator('.code-listing [aria-current]'),
      marked: page.locator('.code-listing .marked'),
      changes: page.locator('.call mark'),
      notes: page.locator('.trace-notes'),
      variable: (name) => page.locator(`.call [data-name=${name}]`).first(),
      open: () => app.openStepping(),
      async runOn(input) {
        await app.tab('My own input');
        await page.getByRole('textbox', { name: 'Input' }).fill(input);
        await app.button('Run on this input').click();
      },
    });
  },
});

test('one press opens the first wrong step, and lines and stage move each other', async ({ app, code, lines }) => {
  await app.open('#/duel/code');
  await code.check('a.py', THROUGH_THE_WALL);
  await expect(code.heading).toHaveText('In step 1, your Z goes from 18 to 20.');
  await lines.open();
  await app.at(/^Step 1 /);
  await expect(lines.lit).toContainText('hero[0] += hero[4] * stride');
  await expect(lines.changes.first()).toHaveText('18 → 20');
  await expect(lines.marked.filter({ hasText: 'by_x =' })).toHaveCount(0);
  await app.expectAccessible('stepping');

  await app.press('ArrowUp');
  await expect(lines.lit).toContainText('.get(');
  await expect(lines.variable('z')).toContainText('[18,');
  await app.press('ArrowRight');
  await app.at('Step 1 / 1');
  await expect(lines.variable('n')).toHaveText("n '1'");
  await lines.row('import sys').click();
  await app.at(/^Step 0 /);
  await lines.row('by_x =').click();
  await expect(app.id('origin')).toContainText('Line 7 never runs');

  await app.pauseClock();
  await app.button('Back to my code').click();
  await expect(code.editor).toBeFocused();
  await code.shows(THROUGH_THE_WALL);
});

for (const [name, language, turn] of [
  ['solution.cpp', 'C++', 'dir = -dir;'],
  ['solution.py', 'Python', 'dir = -dir'],
])
  test(`${name} waits behind a press, and turns Z round as he bounces`, { tag: '@chrome-109' }, async ({
    page,
    app,
    lines,
  }) => {
    await app.open('#/duel/code?tab=solution');
    await expect(page.locator('main')).not.toContainText('x_dir');
    await app.button(`Show it in ${language}`).click();
    await lines.ready();
    await lines.row(turn).click();
    // From cell 10, two cells a step.
    await app.at('Step 5 / 40');
    await expect(app.sentence).toContainText('Z bounces');
    await expect(lines.variable('dir')).toHaveText('dir 1 → -1');
    await expect(page.locator('.call h3').first()).toHaveText('In walk');
  });

test.describe(() => {
  shareOnePage();

  test('the IQ game goes by gestures, and the zombie grid by picks', async ({ app, code, lines }) => {
    await app.open('#/iq/code');
    await code.check('a.py', solution('iq/solution.py').replace('ming_energy >= 3', 'ming_energy >= 4'));
    await lines.open();
    const turn = (await code.heading.textContent()).match(/\d+/)[0];
    await expect(lines.lit).toContainText('>= 4');
    await expect(lines.variable('turn')).toHaveText(`turn ${turn}`);
    await app.press('ArrowLeft');
    await expect(lines.variable('turn')).toHaveText(`turn ${turn - 1}`);

    await app.go('#/zombies/code');
    await code.check('a.c', GREEDY);
    await lines.open();
    await lines.row('You_Choose(best)').click();
    await app.at(/ 2 /);
    await app.id('line-back').click();
    await app.at(/ 0 /);
  });

  test('what is stepped is the input on screen, as it was typed', async ({ page, app, code, lines }) => {
    await app.open('#/duel/code');
    await code.check('a.py', RIGHT.replace('range(int(n))', 'range(int(n) - 1)'));
    await app.button('Smallest input that shows it').click();
    const [n, ...words] = (await code.verdict.locator('pre').first().textContent()).trim().split(/\s+/);
    await lines.open();
    await lines.row('print("Z"').click();
    await expect(lines.variable('n')).toHaveText(`n '${n}'`);
    await expect(lines.variable('words')).toContainText(words.map((word) => `'${word}'`).join(', '));

    await app.upload(['a.py', THROUGH_THE_WALL]);
    await lines.runOn('40\nZ 10 50 40 100\nX 7 50 40 100');
    await expect(code.heading).toContainText('In step 5');
    await lines.open();
    await app.at('Step 5 / 40');
    await expect(lines.variable('n')).toHaveText("n '40'");
    await expect(lines.variable('words')).toContainText("['Z', '10'");

    await page.getByRole('textbox', { name: 'Input' }).fill('2\nX 3 0 0 9\nZ 18 0 0 9');
    await expect(lines.lit).toHaveCount(0);
    await lines.open();
    await expect(code.heading).toContainText('In step 1');
    await app.at('Step 1 / 2');
  });

  test('an edited program is judged again before it is stepped', async ({ app, code, lines }) => {
    await app.open('#/duel/code');
    await code.check('a.py', THROUGH_THE_WALL);
    await code.write(ROUNDS);
    await lines.open();
    await expect(code.verdict).toHaveAttribute('data-topic', 'attack');
    await expect(lines.row('+ 0.5')).toHaveCount(2);

    await app.button('Back to my code').click();
    await code.write('print(');
    await app.id('step-lines').click();
    await expect(code.verdict).toHaveAttribute('data-verdict', 'build-failed');
    await expect(code.editor).toBeVisible();
  });

  test('an index that the program survives opens at its line, though the run is cut off', async ({
    app,
    code,
    lines,
  }) => {
    await app.open('#/zombies/code');
    const stray = 'int spare[2][500];\nint main() {\nint far = 500;\nspare[0][far] = 1;';
    const text = solution('zombies/solution.cpp').replace('int main() {', stray);
    await code.check('a.cpp', text);
    await lines.open();
    await expect(lines.lit).toContainText('spare[0][far]');

    await code.check('a.cpp', text.replace('far = 500', 'far = 0').replace('total[i] +=', 'spare[0][j / 2] = 1;\n$&'));
    await lines.open();
    await expect(lines.notes).toContainText('still running after');
    await expect(lines.lit).toContainText('spare[0][j / 2]');
  });

  test('a program that is slow on a large board shows its busy lines on a small one', async ({ app, code, lines }) => {
    await app.open('#/zombies/code');
    const again = `if taken[x]:
            continue
        for again in range(n):
            if n > 100: __import__("time").sleep(9)`;
    await code.check('a.py', solution('zombies/solution.py').replace(/if taken\[x\]:\s+continue/, again));
    await expect(code.heading).toHaveText('With N = 1000, your program does not finish in time.');
    await lines.open();
    await expect(lines.notes).toContainText('are these: 9–10');
    await expect(lines.variable('n')).toHaveText('n 20');
    await expect(lines.marked).toHaveText([/for again/, /sleep/]);
  });

  test('a crash shows its line', async ({ app, code, lines }) => {
    await app.open('#/duel/code');
    await code.check('a.py', `a = [1, 2]\nname = "${MARKUP}"\nfor i in range(5):\n    a[i] += 1\n`);
    await lines.open();
    await expect(lines.lit).toContainText('a[i] += 1');
    await expect(lines.variable('i')).toHaveText('i 2');
    await expect(lines.variable('name')).toContainText(MARKUP);
  });

  test('a variable read before it is set is pointed out, and what cannot be shown says so', async ({ app, lines }) => {
    await app.open('#/duel/code');
    const text = '#include <bitset>\nint main() {\n  std::bitset<8> m;\n  int sum, k;\n  k = 2;\n  sum += k;\n}';
    await app.upload(['a.cpp', text]);
    await lines.runOn('no duel');
    await app.id('step-lines').waitFor();
    await lines.open();
    await expect(lines.notes).toContainText('Line 6 uses sum before it has a value');
    await app.button('Go there').click();
    await expect(lines.lit).toContainText('sum += k');
    await app.press('ArrowUp');
    await expect(lines.variable('sum')).toHaveText('sum ?');
    await expect(lines.variable('m')).toContainText('bitset: cannot be shown');
  });

  test('an endless recursion shows its calls', async ({ page, app, code, lines }) => {
    await app.open('#/duel/code');
    for (const [name, text] of [
      ['a.c', 'int go(int p) {\n  return p ? go(p + 1) + 1 : 0;\n}\nint main() { return go(1); }'],
      ['a.py', 'def go(p):\n    return go(p + 1)\ngo(1)'],
    ]) {
      await code.check(name, text);
      await lines.open();
      await expect(page.locator('.line-bar')).toContainText('It stops at line 2');
      await expect(lines.variable('p')).toHaveText(/^p (99|100)/);
    }
  });

  test('only a change to one and the same thing has an arrow', async ({ app, code, lines }) => {
    await app.open('#/duel/code');
    const body =
      'int e = 0;\nfor (int i = 0; i < 2; i++) {\nint e = 5;\n}\nstd::vector<int> v = {1, 2};\nv.erase(v.begin());';
    await code.check('a.cpp', `#include <vector>\nint main() {\n${body}\n}`);
    await lines.open();
    await lines.row('int e = 5').click();
    await expect(lines.variable('e')).toHaveText('e 0 (hidden by the inner e)');
    await expect(lines.changes).toHaveText(['5']);
    await app.id('line-next').click();
    await expect(lines.changes).toHaveText(['1 → 2']);
    await lines.row('v.erase').click();
    await expect(lines.variable('v')).toHaveText('v [2]');

    await code.check('a.py', 'class P:\n    energy = 0\np = P()\none = (1,)');
    await lines.open();
    await expect(lines.variable('p')).toHaveText('p {energy 0}');
    await expect(lines.variable('one')).toHaveText('one (1,)');
  });

  test('a program that hides its steps, or runs too long, says so and still steps', async ({ app, code, lines }) => {
    await app.open('#/duel/code');
    await code.check('a.py', 'print("X 1 1")\nprint("Z 1 1")\n');
    await lines.open();
    await expect(lines.notes).toContainText('cannot tell which lines play which step');
    await lines.row('X 1 1').click();
    await app.id('line-next').click();
    await expect(lines.lit).toContainText('Z 1 1');

    await app.upload(['a.py', RIGHT]);
    await lines.runOn('100000\nX 7 0 0 100\nZ 10 0 0 100\n');
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
    await lines.open();
    await expect(lines.notes).toContainText('still running after');
  });

  test('an endless loop shows its lines', async ({ app, code, lines }) => {
    await app.open('#/duel/code');
    await code.check(
      'a.c',
      'int main() {\n  int i = 0, j = 0;\n  while (i < 5) {\n    j = 1 - j;\n  }\n  return 0;\n}',
    );
    await lines.open();
    await expect(lines.notes).toContainText('still going round these: 3–4');
    await expect(lines.marked).toHaveText([/while/, /j = 1 - j/]);
  });
});
