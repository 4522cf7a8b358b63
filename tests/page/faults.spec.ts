// Faults that tools like this one have shipped.
import { expect, link, seeded, test } from './helpers.ts';

test('the arrow keys step after a click on any control, and not while typing', async ({ page, app }) => {
  await app.open('#/duel?tab=rules');
  const controls = [
    app.button('Light or dark'),
    page.getByLabel('Speed'),
    page.getByLabel('Language'),
    page.getByRole('combobox', { name: /^At the wall/ }),
    page.getByRole('checkbox', { name: 'A fight after the last move' }),
    page.getByRole('slider'),
    page.getByRole('tab', { name: 'Input' }),
  ];
  for (const control of controls) {
    await control.click();
    if (await control.evaluate((element) => element.matches('select'))) await app.press('Escape');
    await app.press('Home', 'ArrowRight', 'ArrowRight');
    await app.at('Step 2 / 40');
  }
  await expect(page.getByLabel('Speed')).toHaveValue('1');

  await page.getByLabel('Input, typed or pasted').click();
  await app.press('ArrowRight', 'End', 'Space', 'n');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'si', selectionStart: 2, selectionEnd: 2 });
  await app.press('ArrowLeft');
  await ime.send('Input.insertText', { text: '四' });
  await app.at('Step 2 / 40');
  await app.sentence.click();
  await app.press('ArrowRight');
  await app.at('Step 3 / 40');
  // With an input method still on, a key arrives as "Process".
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Process', code: 'KeyN' })));
  await app.at('Step 8 / 40');
});

test('after rewinding and moving differently, a reload keeps the new line', async ({ page, app }) => {
  await app.open('#/zombies?picks=2,1,3');
  await app.press('Home');
  await app.id('pick-1').click();
  await page.reload();
  await app.at('Move 2 / 3');
  await expect.poll(() => app.params().picks).toBe('1,3');

  await app.open('#/iq?at=1');
  await app.button('Take over from here').click();
  await app.button(/^IQ/).click();
  await page.reload();
  await expect(app.id('answer')).toHaveText('IQDEFEND1 UNDECIDED');
});

test('a link to step 900 of 999 scrolls the log there', async ({ page, app }) => {
  const long = { duel: '999 X 2 3 4 100 Z 13 5 2 100', iq: 'IQ'.repeat(999) };
  for (const hash of [
    link('duel', { in: long.duel, at: 900 }),
    link('iq', { in: long.iq, at: 900 }),
    '#/zombies?n=999&seat=watch&at=900',
  ]) {
    await app.open(hash);
    const row = page.locator('.log [aria-current]');
    await expect(row.locator('td').first()).toHaveText('900');
    await expect(row).toBeInViewport({ ratio: 0.9 });
  }
});

test('no stale move lands after a reset or a change of game', async ({ page, app }) => {
  await page.clock.install();
  await app.open('#/zombies?n=6');
  await app.id('pick-2').click();
  await app.button('New game').click();
  await page.clock.runFor(4000);
  await app.at('Move 0 / 6');
  await expect(app.id('score-billy')).toHaveText('0');

  await app.id('pick-2').click();
  await app.nav('19-cell duel');
  await page.clock.runFor(4000);
  await app.at('Step 0 / 40');
  await app.button('Play').click();
  await app.nav('IQ game');
  await page.clock.runFor(4000);
  await app.at('Turn 0 / 8');
});

test('a second click while the opponent replies does not play twice', async ({ page, app }) => {
  const clickBoth = (first, second) =>
    page.evaluate(
      async (selectors) => {
        for (const selector of selectors) {
          document.querySelector(selector).dispatchEvent(new MouseEvent('click', { bubbles: true }));
          await Promise.resolve();
        }
      },
      [first, second],
    );
  for (const n of [8, 20]) {
    await app.open(`#/zombies?n=${n}`);
    await clickBoth('[data-testid=pick-2]', '[data-testid=pick-3]');
    await app.at(`Move 2 / ${n}`);
    await expect.poll(() => app.params().picks?.split(',')).toHaveLength(2);
  }
  await app.open('#/iq?in=');
  await clickBoth('.hand button', '.hand button');
  await app.at('Turn 1 / 1');
});

test('the numbers in a formula give the result shown', async ({ page, app }) => {
  const below = seeded(3);
  await app.open();
  for (let round = 0; round < 40; round++) {
    const hero = (letter) => `${letter} 5 ${below(101)} ${below(101)} ${1 + below(100)}`;
    const rules = `x-force:${below(11)},z-skill:${below(11)},blows:${round % 2 ? 'together' : 'z-first'}`;
    await app.go(link('duel', { in: `1 ${hero('X')} ${hero('Z')}`, rules, at: 1 }));
    const formulas = await page.locator('.formula').allTextContents();
    expect(formulas.length).toBeGreaterThan(0);
    for (const formula of formulas) {
      const [a, force, b, skill, life, ten, hundred, exact, damage] = formula.match(/[\d.]+/g).map(Number);
      const thousandths = (Math.round(10 * a) * force + Math.round(10 * b) * skill) * (life + ten);
      expect([exact, damage], formula).toEqual([thousandths / (10 * hundred), Math.floor(thousandths / 1000)]);
      await expect(page.locator('.duel-stage')).toContainText(`−${damage}`);
    }
  }
});

test('a letter is a shortcut even in a list that has the focus, and never a choice from it', async ({ page, app }) => {
  await app.open('#/zombies?players=2&picks=2');
  await page.getByLabel('Who plays').focus();
  await app.press('w', 'p');
  await expect(app.button('Stop presenting')).toBeVisible();
  await expect.poll(() => app.params()).toMatchObject({ players: '2', picks: '2' });
});

test('a slip on a hero moves nothing', async ({ page, app }) => {
  await app.open('#/duel?at=5');
  const { x, y, width, height } = await app.id('hero-x').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 12, y + height / 2);
  await page.mouse.up();
  await app.at('Step 5 / 40');
});

test('the old answer cannot be saved while a new input waits to be run', async ({ page, app }) => {
  await app.open('#/duel?tab=input');
  await page.getByLabel('Input, typed or pasted').fill('1 X 1 1 1 1 Z 2 1 1 1');
  await expect(page.locator('.answer button')).toHaveCount(0);
  await app.button('Run').click();
  expect(await page.locator('.answer button').allTextContents()).toEqual(['Copy', 'Save']);
});

test('in class, D chooses D, and beating Ming is praised', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel&slide=1');
  await app.press('d');
  await expect(page.locator('.lettered [aria-pressed=true] b')).toHaveText('D');
  await app.go('#/iq?seat=hong&in=IQIQIQATTACK3&at=4');
  await expect(page.locator('.prompt')).toContainText('Well played');
});
