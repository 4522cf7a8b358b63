// Suspect lines and the hints that lead to them, for a student and for a teacher.
import { readFileSync } from 'node:fs';
import { download, newAssignment, rowOf, unzipPackage } from './class.ts';
import { RIGHT, test } from './code.ts';
import { expect, link, shareOnePage } from './helpers.ts';

const [C, CPP] = ['c', 'cpp'].map((ending) => readFileSync(`bench/programs/duel.${ending}`, 'utf8'));
const ZERO_LIVES = RIGHT.replace('if hero[3] > 0', 'if hero[3] >= 0');
const HALVES = C.replace(
  '(5 * force[0] + 5 * skill[0]) * (life[0] + 10) / 1000',
  '(1/2 * force[0] + 1/2 * skill[0]) * (life[0] + 10) / 100',
);
const COPIED = CPP.replace(/for \(Hero \*hero.*?\n {4}}/s, 'walk(x); walk(z); walk(z);').replace(
  'int main',
  `void walk(Hero hero) {
  if (hero.life <= 0) return;
  if (abs(hero.cell + hero.way - 10) > 9) hero.way = -hero.way;
  hero.cell += hero.way;
}
int main`,
);
const sample = (path) => readFileSync(`tests/programs/edges/${path}`, 'utf8');
const lineOf = (text, part) => String(1 + text.split('\n').findIndex((line) => line.includes(part)));

/** Asks for hints until there are no more, and gives their texts. */
async function allHints({ page, app }) {
  await app.button('Give me a hint').click();
  for (;;) {
    await expect(page.locator('[data-testid=hint][aria-busy=true]')).toHaveCount(0);
    if (await app.button('Another hint').isDisabled()) return app.id('hint').allTextContents();
    await app.button('Another hint').click();
  }
}

test.describe(() => {
  shareOnePage();

  test('stepping opens on the first suspect, and a right program has none', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    await code.check('a.py', ZERO_LIVES);
    await app.id('step-lines').click();
    await expect(app.id('suspects')).toHaveAttribute('data-done');
    await expect(app.id('suspect').first()).toHaveAttribute('data-line', lineOf(ZERO_LIVES, '>= 0'));
    const lit = page.locator('.code-listing [aria-current]');
    await expect(lit).toContainText('>= 0');
    await app.expectAccessible('suspects');
    await app.id('line-back').click();
    await expect(lit).not.toContainText('>= 0');
    await app.id('suspect').first().click();
    await expect(lit).toContainText('>= 0');

    await code.check('a.py', RIGHT);
    await app.id('step-lines').click();
    await expect(app.id('suspects')).toHaveAttribute('data-done');
    await expect(app.id('suspect')).toHaveCount(0);
  });

  for (const [game, name, text, guilty, cause, blanked] of [
    ['duel', 'a.py', ZERO_LIVES, '>= 0', 'exactly equal', 'if hero[3]  0:'],
    ['duel', 'a.c', HALVES, '1/2', '1/2 is 0', '(1/ * force[0] + 1/ * skill[0]) * (life[0] + 10) / 100;'],
    ['duel', 'a.cpp', COPIED, 'void walk', 'The copy changed, and the original did not', 'void walk(Hero hero) {'],
    ['iq', 'b.c', sample('iq/17030222.c'), 'case A2', 'With no break', 'case A2: y -= 2;'],
    ['iq', 'b.py', sample('iq/17030220.py'), "or 'ATTACK1'", 'alone counts as true', "== 'IQ' or"],
  ])
    test(`the hints for ${game}/${name} go from the rule to the line, its cause and a blank`, async ({
      page,
      app,
      code,
    }) => {
      await app.open(`#/${game}/code`);
      await code.check(name, text);
      const [ofLine, ofCause, ofBlank] = (await allHints({ page, app })).slice(-3);
      expect(ofLine).toContain(`The first suspect is line ${lineOf(text, guilty)}:`);
      expect(ofCause).toContain(cause);
      expect(ofBlank).toContain(blanked);
      await expect(app.id('blank').getByRole('img', { name: 'blank' }).first()).toBeVisible();
      expect((await app.download('Save')).bytes.toString()).toBe(text);
    });

  test('a starter that is untouched has no suspects', async ({ app }) => {
    await app.open('#/zombies/code');
    await app.run();
    await app.openStepping();
    await expect(app.id('suspect')).toHaveCount(0);
  });

  test('no change is offered where none is confirmed', async ({ page, app, code }) => {
    await app.open('#/duel/code');
    await code.check('a.py', 'n = input()\nprint("X 1 1")\nprint("Z 1 1")\n');
    expect((await allHints({ page, app })).at(-1)).toMatch(/No small change|no line to suspect/);
    await expect(app.id('blank')).toHaveCount(0);
  });

  test('a change that mends the sample and breaks another is not offered', async ({ page, app, code }) => {
    const samples = [
      { input: '3 1', output: '4' },
      { input: '5 5', output: '11' },
    ];
    await app.open(
      link('custom/code', { problem: JSON.stringify({ id: 'sum', statement: '', samples, judging: {} }) }),
    );
    await code.check('a.py', 'a, b = map(int, input().split())\nprint(a + b)\n');
    expect((await allHints({ page, app })).at(-1)).toMatch(/No small change|no line to suspect/);
  });
});

test('an assignment can keep the last hint back, wherever Code is reached from', async ({ page, app, code }, info) => {
  await app.open(newAssignment({ mode: 'out' }));
  await page.getByLabel('Allow the last hint').uncheck();
  const address = unzipPackage(await app.download(/package/), info.outputPath('package'));
  await page.goto(`${address}#/duel/code?tab=check`);
  await code.check('a.py', ZERO_LIVES);
  expect((await allHints({ page, app })).at(-1)).toContain('exactly equal');
  await expect(app.id('blank')).toHaveCount(0);
});

test('the teacher’s table and the slip carry the line, also after a reload', async ({ page, app }) => {
  await app.open(newAssignment());
  await app.upload(['all.zip', download({ '1001.py': RIGHT, '1002.py': ZERO_LIVES })]);
  const line = lineOf(ZERO_LIVES, '>= 0');
  await expect(rowOf(page, '1002')).toContainText(`Suspect: line ${line} if hero[3] >= 0:`);
  await expect(rowOf(page, '1001')).not.toContainText('Suspect');
  await page.reload();
  await expect(rowOf(page, '1002')).toContainText(`Suspect: line ${line}`);
  await app.tab('Hand back');
  await app.button('Feedback slips').click();
  await expect(page.locator('.slip[data-name="1002"]')).toContainText(`line ${line}: if hero[3] >= 0:`);
});
