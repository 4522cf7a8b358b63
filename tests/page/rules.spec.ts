import { expect, test } from './helpers.ts';

test('duel rules switch live, mark the sample, and travel as a file', async ({ page, app }) => {
  await app.open('#/duel?tab=rules');
  await page.getByRole('combobox', { name: /^At the wall/ }).selectOption('turn-first');
  await expect(page.locator('.sample-mark')).toContainText('Does not match');
  await expect(app.id('answer')).toHaveText('X 11 54 Z 10 51');
  await page.getByText('Change the problem').click();
  const { name, bytes } = await app.download('Save rules');
  await app.button('Reset rules').click();
  await expect(page.locator('.sample-mark')).toContainText('Matches the sample');
  await app.upload([name, bytes]);
  await expect(app.id('answer')).toHaveText('X 11 54 Z 10 51');
  await page.getByLabel('Z’s step length').fill('19');
  await app.press('Enter');
  await expect(app.alert).toContainText('from 1 to 18');
  await page.getByLabel('Cells', { exact: true }).fill('9');
  await app.press('Enter');
  await expect(app.sentence).toContainText('Z on cell 9');
});

test('two readings part where they should', async ({ page, app }) => {
  await app.open('#/duel?tab=rules');
  await page.getByLabel('Play another interpretation').selectOption('wall:turn-first');
  await app.button('See the first difference, in step 5').click();
  await app.at('Step 5 / 40');
});

test('Ming is beaten, improved and solved', async ({ page, app }) => {
  await app.open('#/iq?tab=rules');
  await page.getByText('Change the problem').click();
  await page.getByText('Best play, in numbers').click();
  await expect(page.getByText('beaten in 4 turns, in 7 ways')).toBeVisible();
  await expect(page.getByLabel('for each pair of energies').locator('tbody tr').nth(3).locator('td').nth(2)).toHaveText(
    '0.677',
  );
  for (const rule of [2, 3, 5]) await page.getByLabel(`Ming uses rule ${rule}`).uncheck();
  await page.getByLabel('What rule 4 shows').selectOption('ATTACK1');
  await page.getByLabel('The number in rule 4').fill('1');
  await app.press('Enter');
  await expect(page.getByText('cannot be beaten')).toBeVisible();
  await app.button('Try rule 6 earlier').click();
  await app.button('Try rule 6 earlier').click();
  await expect(page.getByText('beaten in 2 turns')).toBeVisible();

  await app.button('Schoolyard').click();
  await expect(
    page.getByLabel('for each pair of energies').locator('tbody tr').nth(1).locator('td').first(),
  ).toHaveText('0.734');
  await app.go('#/iq?opponent=solver&seat=hong');
  await app.button(/^IQ \+1/).click();
  await expect(page.locator('.log')).toContainText('drawn');
});

test('the zombie proof and search come from the board on screen', async ({ page, app }) => {
  await app.open('#/zombies?n=12&seed=3&tab=rules');
  await page.getByText('Trying every game').click();
  const target = await app.id('target').textContent();
  await expect(page.getByText(`gives ${target}, and the greedy gives ${target}.`)).toBeVisible();
  await expect(page.getByRole('row', { name: /^8 2123/ })).toBeVisible();
  await app.go('#/zombies?tab=rules&seat=watch&bot=row&at=3');
  await expect(app.sentence).toContainText('ends 6 short of best play');
  await app.button('Watch the game tree').click();
  await expect(page.getByRole('img', { name: 'A tree of 6 games' })).toBeVisible();
  await app.go('#/zombies?view=proof');
  for (const says of [
    'split every cell',
    'its total',
    '11 zombies cancel',
    '(31 − 13) / 2 = 9',
    'a loss of 6',
    'a loss of 1',
    'K = 9',
  ]) {
    await app.press('PageDown');
    await expect(app.sentence).toContainText(says);
  }
});

test('predict-first hides what is coming and marks each guess', async ({ page, app }) => {
  await app.open('#/duel?at=4&predict=1');
  await expect(app.id('answer')).toHaveCount(0);
  await app.button('16').click();
  await expect(page.locator('.outcome')).toHaveText('Not “16”. Answer: 18');
  await app.go('#/iq?at=1&predict=1');
  await app.button('DEFEND1').click();
  await expect(page.locator('.outcome')).toContainText('Yes: DEFEND1');
});
