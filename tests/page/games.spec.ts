import { expect, link, SAMPLE, test } from './helpers.ts';

test('the duel plays to its end, by marks, by form and by dragging', async ({ page, app }) => {
  await app.open();
  await app.press('n', 'n');
  await app.at('Step 20 / 40');
  await expect(app.sentence).toContainText('Step 20: both stand on cell 12, so they fight.');
  await page.getByLabel('Speed').selectOption('16');
  await app.button('Play').click();
  await app.at('Step 40 / 40');
  await expect(app.button('Play')).toBeVisible();

  await app.tab('Input');
  await page.getByLabel('Steps, N').fill('8');
  await app.press('Enter');
  await expect(app.id('answer')).toHaveText('X 15 54 Z 12 51');
  await page.locator('.first .grab').dragTo(page.locator('.cell').nth(1));
  await expect(page.getByLabel('Input, typed or pasted')).toHaveValue('8\nX 2 50 40 100\nZ 10 50 40 100\n');

  await app.upload(['in.txt', SAMPLE + SAMPLE.replace('40', '7')]);
  await page.getByLabel('Case, of 2').fill('2');
  await app.press('Enter');
  await app.at('Step 0 / 7');
  await page.locator('.answer').getByRole('button', { name: 'Save' }).click();
  await page.getByLabel('Student number').fill('15010101');
  const { name, bytes } = await app.download('Save');
  expect([name, String(bytes)]).toEqual(['15010101.txt', 'X 11 10\nZ 4 -5\nX 14 100\nZ 14 100\n']);
});

test('the IQ game is won live, by buttons and keys, with only affordable gestures', async ({ page, app }) => {
  await app.open('#/iq');
  await app.button('Play Ming').click();
  await expect(app.button(/^ATTACK1/)).toBeDisabled();
  await app.press('2');
  await app.at('Turn 0 / 0');
  for (const gesture of [/^IQ/, /^ATTACK1/, /^IQ/]) await app.button(gesture).click();
  await expect(app.button(/^ATTACK1/)).toBeEnabled();
  await app.press('2');
  await expect(app.id('answer')).toHaveText('IQDEFEND1IQIQ HONG');
  await expect(app.sentence).toContainText('Hong wins');
  await expect.poll(() => app.params().in).toBe('IQATTACK1IQATTACK1');
  await app.go(link('iq', { in: 'IQIQIQ', at: 3 }));
  await expect(page.locator('.log [aria-current]')).toContainText('-1 (too little)');
});

test('the zombie grid is played to its end from each seat', async ({ page, app }) => {
  await app.open('#/zombies');
  await expect(page.getByText('Total', { exact: true })).toHaveCount(0);
  await app.id('pick-2').focus();
  await expect(page.locator('.readout')).toHaveText('Picking 2 kills 1.');
  await app.press('Enter');
  await app.id('pick-3').click();
  await expect(app.sentence).toHaveText('It ends 7 to 4, a margin of +3. That falls short of K = 9.');
  await expect(page.locator('.log tbody tr:first-child td')).toHaveText(['1', 'You', '2', '1', 'cost 6', '1']);
  await app.button('Take back').click();
  await app.at('Move 2 / 3');
  await app.button('Review the picks').click();
  await app.button('Retry move 1').click();
  await app.button('Hint').click();
  await expect(app.sentence).toContainText('Try 1. Its row and its column add up to 19');
  await app.id('pick-1').click();
  await app.id('pick-2').click();
  await expect(app.sentence).toContainText('reaches K');
  await expect(app.id('score-you')).toHaveText('10');
  await expect(app.id('score-billy')).toHaveText('1');

  await page.getByLabel('Who plays').selectOption('billy');
  await app.id('pick-3').click();
  await expect(app.sentence).toContainText('You held Red to K');
  await page.getByLabel('Who plays').selectOption('watch');
  await app.button('Play').click();
  await app.at('Move 3 / 3');

  await app.go('#/zombies?n=1&tab=input');
  await page.getByLabel('Zombies', { exact: true }).fill('7');
  await app.press('Enter');
  await app.id('pick-1').click();
  await expect(app.id('score-you')).toHaveText('7');
});

test('a million cells can be picked from, zoomed, pinched and read', async ({ page, app }) => {
  await app.open('#/zombies?n=1000&seed=7');
  const box = page.getByLabel('Number, 1 to 1000');
  await box.fill('500');
  await app.press('Enter');
  await app.at('Move 2 / 1000');
  // Painting just the picked rows and columns gives the same picture as painting it all.
  const picture = () =>
    page
      .locator('canvas')
      .evaluate(
        (canvas) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(canvas.toDataURL())))),
      );
  const patched = await picture();
  await page.reload();
  await expect.poll(async () => (await picture()) === patched).toBe(true);
  await box.fill('500');
  await app.press('Enter');
  await expect(app.alert).toHaveText('500 is already taken');

  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const [cx, cy] = [x + width / 2, y + height / 2];
  const rowAt = async (offset) => {
    await page.mouse.move(cx, cy + offset, { steps: 2 });
    return Number(/Row (\d+)/.exec(await page.locator('.readout').textContent())[1]);
  };
  const span = async () => (await rowAt(100)) - (await rowAt(0));
  const whole = await span();
  await page.mouse.wheel(0, -200);
  await expect.poll(span).toBeLessThan(whole * 0.7);
  const [zoomed, middle] = [await span(), await rowAt(0)];
  await page.mouse.down();
  await page.mouse.move(cx, cy + 80);
  await page.mouse.up();
  expect(await rowAt(0)).toBeLessThan(middle);
  const touch = await page.context().newCDPSession(page);
  for (const [type, spread] of [['touchStart', 30], ['touchMove', 60], ['touchMove', 120], ['touchEnd']]) {
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: spread ? [-1, 1].map((side, id) => ({ id, x: cx + side * spread, y: cy })) : [],
    });
  }
  await expect.poll(span).toBeLessThan(zoomed * 0.4);
});

test('each game keeps its place', async ({ page, app }) => {
  await app.open('#/duel?at=20');
  await app.nav('Zombie grid');
  await app.id('pick-2').click();
  await app.nav('IQ game');
  await page.reload();
  await app.nav('19-cell duel');
  await app.at('Step 20 / 40');
  await app.nav('Zombie grid');
  await app.at('Move 2 / 3');
});
