// Asking a value where it came from, and a line why it did not run.
import { readFileSync } from 'node:fs';
import { test as base, RIGHT, THROUGH_THE_WALL } from './code.ts';
import { expect, shareOnePage } from './helpers.ts';

/** One program in each language, with the same names. `lines` has a piece of each line that the tests look for. */
const PROGRAMS = [
  {
    file: 'tests/origins/halves.py',
    lines: { read: 'input()', sum: 'return 1', skip: 'continue', uncalled: 'return 0' },
    sum: 'return 1//2*50 + 1//2*40',
  },
  ...[
    ['c', 'scanf'],
    ['cpp', 'cin'],
  ].map(([ending, read]) => ({
    file: `tests/origins/halves.${ending}`,
    lines: { read, sum: 'return 1', skip: 'continue', uncalled: 'return 0' },
    sum: 'return 1/2*50 + 1/2*40',
  })),
];

const test = base.extend({
  why: async ({ page, app }, use) => {
    const origin = app.id('origin');
    await use({
      origin,
      heading: origin.locator('.origin-heading b'),
      filled: origin.locator('.filled-line code').last(),
      because: origin.locator('.because'),
      lit: page.locator('.code-listing [aria-current]'),
      row: (text) => page.locator('.code-listing li', { hasText: text }).first(),
      operand: (text) => origin.locator(`[data-text="${text}"]`).first(),
      printed: (word) => app.id('run-output').getByRole('button', { name: word, exact: true }),
      value: (name) => app.id('variables').getByTitle(name, { exact: true }),
      open: () => app.openStepping(),
      async openOn(name, text, input) {
        await app.open('#/duel/code');
        await app.upload([name, text]);
        await app.tab('My own input');
        await page.getByRole('textbox', { name: 'Input' }).fill(input);
        await app.button('Run on this input').click();
        await this.open();
      },
    });
  },
});

shareOnePage();

for (const { file, lines, sum } of PROGRAMS)
  test(`${file}: a printed number is followed to the input, and a line says why it did not run`, async ({
    app,
    why,
  }) => {
    await why.openOn(file.split('/').at(-1), readFileSync(file, 'utf8'), '50 40\n');
    await why.printed('100').click();
    await expect(why.lit).toContainText('-= hit');
    await expect(why.filled).toContainText('100 -= 0');
    await expect(why.because).toContainText('1 == 1 was true');
    await why.operand('hit').click();
    await why.origin.getByRole('button', { name: /^attack\(force, skill\)/ }).press('Enter');
    await expect(why.lit).toContainText(lines.sum);
    await expect(why.filled).toContainText(sum);
    await app.expectAccessible('where a value came from');
    await why.operand('b').click();
    await expect(why.origin).toContainText('a = 50, b = 40');
    await why.operand('skill').click();
    await expect(why.lit).toContainText(lines.read);
    await expect(why.origin).toContainText('read from the input');
    for (let back = 0; back < 4; back++) await app.id('origin-back').click();
    await expect(why.lit).toContainText('-= hit');
    await why.because.click();
    await expect(why.lit).toContainText('turn == 1');

    await why.value('life[1]').click();
    await expect(why.heading).toHaveText(/^life\[1\] comes from line/);
    await expect(why.lit).toContainText('100, 90');

    await why.row('life[1] = 0').click();
    await expect(why.heading).toContainText('never runs');
    await expect(why.filled).toContainText('0 > 10');
    await expect(why.origin).toContainText('→ false');
    await why.row('life[1] += 5').click();
    await expect(why.lit).toContainText(lines.skip);
    await expect(why.because).toContainText('100 > 0 was true');
    await why.row(lines.uncalled).click();
    await expect(why.heading).toContainText('no line calls unused');
  });

test('the line that stepping opens on is filled in, and another says why this step leaves it out', async ({
  app,
  code,
  why,
}) => {
  await app.open('#/duel/code');
  await code.check('a.py', THROUGH_THE_WALL);
  await why.open();
  await expect(why.filled).toHaveText('18 += 1 * 2');
  await expect(why.origin).toContainText('→ hero[0] = 20');

  await why.openOn('a.py', RIGHT, '3\nX 7 50 40 100\nZ 5 50 40 100\n');
  await why.row('hero[0] +=').click();
  await why.row('by_x =').click();
  await expect(why.heading).toHaveText('Line 7 does not run in this step, because of line 6.');
  await expect(why.filled).toHaveText('7 == 5 and x[3] > 0 and z[3] > 0');
  await app.button('Go to the next time it runs').click();
  await app.at(/^Step 3 /);
  await expect(why.origin).toContainText('→ by_x = 49');
});

test('a value that no line has set ends the trail', async ({ why }) => {
  await why.openOn('a.py', 'def double(k):\n    k *= 2\nprint(double(2))\n', 'no duel');
  await why.printed('None').click();
  await why.operand('double(2)').click();
  await expect(why.heading).toHaveText('We find no line that has given double(2) a value.');
});

test('far into a long run, a line is filled in on request and the end of the output can be asked about', async ({
  app,
  why,
}) => {
  await why.openOn(
    'a.py',
    'total = 0\nfor i in range(12000):\n    total += i\n    if i % 9 == 0:\n        print(i)\n    if i < 0:\n        total = 1\nprint(total)\n',
    'no duel',
  );
  await why.row('print(total)').click();
  await app.button('Show this line with its values').click();
  await expect(why.filled).toHaveText('print(71994000)');
  await why.printed('11997').click();
  await expect(why.origin).toContainText('→ i = 11997');
  await why.row('total = 1').click();
  await expect(why.heading).toHaveText('Line 7 never runs, because of line 6.');
});
