// What Code offers after a pass.
import { readFileSync } from 'node:fs';
import { GREEDY, RIGHT, ROUNDS, test } from './code.ts';
import { expect } from './helpers.ts';

const read = (path) => readFileSync(path, 'utf8');

test('a pass opens wrong programs to break, one after another, and a reload keeps them', async ({
  page,
  app,
  code,
}) => {
  await app.open('#/duel/code?challenge=break');
  await code.check('a.py', ROUNDS);
  await expect(app.id('what-next')).toHaveCount(0);
  await expect(page.locator('.break-it')).toHaveCount(0);
  await app.open('#/duel/code');
  await code.check('a.py', RIGHT);
  await app.button('Break a program (0/3)').click();
  const listing = page.locator('.code-listing');
  await expect(listing).toContainText('def attack');
  await expect(listing).not.toContainText('mistake');
  const attack = async (input) => {
    await page.getByLabel('Your input').fill(input);
    await page.keyboard.press('ControlOrMeta+Enter');
  };
  await app.button('Try it').click();
  await expect(app.id('breakage')).toHaveAttribute('data-broken', 'false');
  await expect(app.button('Next program')).toHaveCount(0);
  await attack('1\nX 5 1 0 100\nZ 20 0 0 100');
  await expect(app.alert).toContainText(/line 3.*20/);
  // 9.5 × 1.1 is 10.45, and 9 × 1.1 is 9.9.
  await attack('1\nX 5 19 0 100\nZ 5 0 0 100');
  await expect(app.id('breakage').locator('pre')).toHaveText([/Z 7 90/, /Z 7 91/]);
  await expect(listing.locator('[aria-current]')).toContainText('power =');
  await app.expectAccessible('a broken program');
  await app.button('Next program').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Break program 2 of 3' })).toBeVisible();
  await app.button('Back').click();
  await expect(app.button('Break a program (1/3)')).toBeVisible();
});

test('a billion steps stop a plain loop, and let the period through', async ({ app, code }) => {
  test.slow();
  await app.open('#/duel/code');
  await code.check('a.py', RIGHT);
  await app.button('A billion steps').click();
  for (const ending of ['py', 'cpp']) {
    await code.check(`plain.${ending}`, read(`www/games/duel/solution.${ending}`));
    await expect(code.verdict).toHaveAttribute('data-verdict', 'time-limit');
    await expect(code.heading).toContainText('a billion steps');
    await expect(code.rungs('passed')).toHaveCount(1);
    await code.check(`period.${ending}`, read(`tests/cases/billion.${ending}`));
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
    await expect(code.rungs('passed')).toHaveCount(4);
  }
});

test('a zombie pass shows its subtasks and a small board, and a program to break', async ({ page, app, code }) => {
  await app.open('#/zombies/code');
  await code.check('a.c', GREEDY);
  await expect(app.id('subtasks').locator('b')).toHaveText(['10 / 10', '20 / 20', '50 / 50', '20 / 20']);
  await expect(page.locator('.replay .stage-head a')).toHaveAttribute('href', /[?&]in=5%0A/);
  await app.expectAccessible('a pass');
  await app.button('Break a program (0/2)').click();
  await expect(page.locator('.code-listing')).toContainText('int main');
  // The totals are 2, 10, 5 and 5. Best play ends (10 − 5 + 5 − 2) / 2, and the diagonal's (2 − 10 + 5 − 5) / 2.
  await page.getByLabel('Your input').fill('4\n1 0 0 0\n0 0 5 5\n0 0 0 0\n0 0 0 0');
  await app.button('Try it').click();
  await expect(app.id('breakage').locator('pre')).toHaveText(['4', '-4']);
});
