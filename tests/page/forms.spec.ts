// What is on screen is what runs, and whatever differs from the problem says so.
import { expect, link, SAMPLE, test } from './helpers.ts';

test('a refused number says so by its label, and gives way to the one in use', async ({ page, app }) => {
  for (const [hash, label, refused, inUse, other, accepted] of [
    ['#/duel?tab=rules', 'Z’s step length', '25', '2', 'Cells', '30'],
    ['#/duel?tab=input', 'Force', '101', '50', 'Steps, N', '9'],
    ['#/iq?tab=rules', 'The number in rule 5', '13', '2', 'The number in rule 4', '2'],
    ['#/zombies?tab=input', 'Row', '9', '1', 'N', '8'],
  ]) {
    await app.open(hash);
    if (hash.endsWith('rules')) await page.getByText('Change the problem').click();
    const box = page.getByLabel(label, { exact: true }).first();
    await box.fill(refused);
    await app.press('Enter');
    await expect(app.alert).toHaveText(new RegExp(`^${label} must be a whole number from .*. Still using ${inUse}.$`));
    await expect(app.alert).toBeInViewport();
    await page.getByLabel(other, { exact: true }).fill(accepted);
    await app.press('Enter');
    await expect(box).toHaveValue(inUse);
    await expect(app.alert).toHaveCount(0);
    await expect(page.getByLabel(other, { exact: true })).toBeFocused();
  }
  await app.open('#/duel?tab=rules&rules=z-stride:9');
  await page.getByText('Change the problem').click();
  await page.getByLabel('Cells', { exact: true }).fill('5');
  await app.press('Enter');
  await expect(app.alert).toHaveText('Cells cannot be 5 while Z’s step length is 9. Still using 19.');
});

test('text that was not run is marked, kept, saved and brought back', async ({ page, app }) => {
  const typed = '7 X 1 1 1 1 Z 2 1 1 1';
  const box = page.getByLabel('Input, typed or pasted');
  await app.open('#/duel?tab=input');
  await box.fill(typed);
  await page.getByLabel('Steps, N').fill('8');
  await app.press('Enter');
  await app.at('Step 0 / 8');
  await page.reload();
  await expect(box).toHaveValue(typed);
  await expect(page.getByText('Not in use yet')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save').first().click()]);
  expect(String(await (await download.createReadStream()).toArray())).toBe(typed);
  await app.tab('Why');
  await expect(page.getByText('has not been run')).toBeVisible();
  await app.tab('Input');
  await app.button('The bounce').click();
  await expect(page.getByText('Not in use yet')).toHaveCount(0);
  await app.press('Control+z');
  await expect(box).toHaveValue(typed);
  await app.at('Step 0 / 8');
});

test('a cell is changed by keyboard alone, and the generator follows the board', async ({ page, app }) => {
  await app.open('#/zombies?tab=input');
  await page.getByLabel('Row', { exact: true }).selectText();
  await app.press('2', 'Tab', '3', 'Tab', '2', '0', 'Enter');
  await expect(page.getByLabel('Zombies', { exact: true })).toBeFocused();
  await expect(page.locator('textarea')).toHaveValue('3\n4 2 1\n3 1 20\n5 3 1\n');
  await app.at('Move 0 / 3');
  await app.button('8×8').click();
  for (const [label, value] of [
    ['N', '8'],
    ['Random seed', '4'],
  ])
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  await expect(page.getByLabel('Kind')).toHaveValue('digits');
  await app.button('The problem’s sample').click();
  await expect(page.getByLabel('N', { exact: true })).toHaveValue('');
});

test('a count goes into no cell while the row is refused', async ({ page, app }) => {
  await app.open('#/zombies?tab=input');
  await page.getByLabel('Row', { exact: true }).selectText();
  await app.press('4', 'Tab', '2', 'Tab', '9', 'Enter');
  await expect(app.alert).toContainText('Row must be');
  await expect.poll(() => app.params()).toEqual({ v: '1', tab: 'input', cell: '1.2' });
});

test('a click lands where it was aimed, though an error appears or a dialog closes under it', async ({ page, app }) => {
  await app.open('#/duel?tab=input');
  await page.getByLabel('Life', { exact: true }).last().fill('500');
  await app.button('The bounce').click({ delay: 120 });
  await expect.poll(() => app.params().in).toBeDefined();

  await app.open('#/duel?at=7');
  await app.button('Share').click();
  await page.getByLabel('Paste a link').fill('#/duel?at=7');
  await app.button('Open').scrollIntoViewIfNeeded();
  await page.evaluate(() => document.body.addEventListener('mousedown', ({ detail }) => (window.lastPress = detail)));
  await app.button('Open').dblclick({ delay: 50 });
  expect(await page.evaluate(() => window.lastPress)).toBe(1);
  await app.at('Step 7 / 40');
});

test('an old error goes when a good file opens', async ({ app }) => {
  await app.open('#/duel');
  for (const bad of ['40 X', '{"format":"leitai-game"', 'leitai-rules 1\ngame: iq']) {
    await app.upload(['bad.txt', bad]);
    await expect(app.alert).toContainText('bad.txt');
    await app.upload(['good.txt', 'leitai-rules 1\ngame: duel']);
    await expect(app.alert).toHaveCount(0);
  }
});

test('whatever differs is named on the stage and beside the answer, with one press to reset', async ({ page, app }) => {
  for (const [hash, says, id, right] of [
    ['#/duel?rules=wall:stop', 'At the wall', 'answer', /Z 4 -5/],
    ['#/iq?opponent=solver', 'plays perfectly', 'answer', /ATTACK3\sMING/],
    ['#/iq?rules=rule4-at:2', 'The number in rule 4: 2', 'answer', /IQIQATTACK3\sMING/],
    ['#/zombies?bot=row', 'Billy is not playing his best', 'target', '9'],
    ['#/zombies?seat=watch', 'both sides', 'target', '9'],
  ]) {
    await app.open(hash);
    for (const part of id === 'answer' ? ['.stage', '.answer'] : ['.stage'])
      await expect(page.locator(part)).toContainText(says);
    await app.button('Reset').first().click();
    await expect(page.locator('.differences')).toHaveCount(0);
    await expect(app.id(id)).toHaveText(right);
    await app.button('Undo').click();
    await expect(page.locator('.stage')).toContainText(says);
  }
});

test('of several cases, the answer to the one on the stage is in sight', async ({ page, app }) => {
  await app.open(link('duel', { in: SAMPLE.repeat(5) + SAMPLE.replace('40', '7'), case: 6, vs: 'wall:stop' }));
  await expect(page.locator('.answer mark')).toHaveText('X 14 100 Z 14 100');
  await expect(page.locator('.answer mark')).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.answer .soft pre')).toHaveText('X 14 100 Z 15 100');
});

test('a test set’s warning goes with the game that it was about', async ({ page, app }) => {
  await app.open('#/homework?game=iq&mode=tests');
  await app.download('Download the set');
  await expect(page.getByText('No case in this set')).toBeVisible();
  await page.getByRole('combobox', { name: 'Problem' }).selectOption('duel');
  await expect(page.getByText('No case in this set')).toHaveCount(0);
});

test('a program’s own log is replayed beside the right run, through the wall', async ({ page, app }) => {
  await app.open('#/homework?mode=steps');
  await page
    .getByLabel('What the program printed')
    .fill([1, 2, 3, 4, 5].map((i) => `X ${7 + i} 100 Z ${10 + 2 * i} 100`).join('\n'));
  await app.button('Check').click();
  await app.button('Watch step 5').click();
  await expect(page.locator('.outside')).toHaveText('20');
  const [wall, hero] = await Promise.all(
    ['.wall', '.second .skin'].map((part) => page.locator(part).last().boundingBox()),
  );
  expect(hero.x).toBeGreaterThan(wall.x);
  await app.press('PageDown');
  await expect(page.locator('.stage')).toContainText('No result is known');
  await app.go(link('iq', { log: 'IQ\nDEFEND3', at: 2 }));
  await expect(page.locator('.iq-stage > svg')).toHaveAccessibleName(/Your program\sMing shows DEFEND3/);
  await app.go(link('iq', { log: 'IQ 1 IQ 1\nDEFEND1 0 ATTACK1 1' }));
  await app.button('See the first difference, in step 2').click();
  await expect(page.locator('.iq-stage > svg')).toHaveAccessibleName(/Hong shows ATTACK1 and has 1/);
});
