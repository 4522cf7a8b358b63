// The zombie grid's stage.
import { expect, LANGUAGES, test } from './helpers.ts';

const FOUR = 'in=4 2 7 1 0 3 1 4 6 0 5 9 2 8 1 3 5';
const VERDICTS = '.marks i, .margins, :text("cost 6"), :text("Retry")';

test('the stage is enough to play, and verdicts wait for the end', async ({ page, app }) => {
  await app.open('#/zombies');
  await app.id('pick-2').click();
  await app.at('Move 2 / 3');
  await app.press('PageUp');
  await expect(app.sentence).toHaveText('You picked 2 and killed 1. Billy is thinking…');
  await expect(page.locator('.thought').first()).toBeVisible();
  await app.press('End');
  await expect(app.sentence).toHaveText('Billy picked 1 and killed 4. Your move.');
  await expect(page.locator('.zombie.killed')).toHaveCount(1 + 4);
  await expect(page.locator('.zombie.hit')).toHaveCount(1 + 2 + 5 + 3);
  await expect(page.locator(VERDICTS)).toHaveCount(0);
  await app.id('pick-3').click();
  for (const part of VERDICTS.split(', ')) await expect(page.locator(part).first()).toBeVisible();

  await app.press('f');
  await app.button('Review the picks').click();
  await expect(app.sentence).toContainText('gives away 6 of the margin. 1 was better');
  await app.button('Retry move 1').click();
  await app.button('Hint').click();
  await expect(app.sentence).toContainText('Try 1');
  await expect.poll(() => app.params()).toEqual({ v: '1', fold: '1' });
});

test('the saved log has verdicts only once they are asked for', async ({ app }) => {
  await app.open('#/zombies?picks=2,1');
  const saved = async () => {
    await app.button('Share').click();
    const { bytes } = await app.download('Save the steps as a table');
    await app.press('Escape');
    return String(bytes);
  };
  expect(await saved()).toContain('1,You,2,1\r\n');
  await app.button('Review the picks').click();
  expect(await saved()).toContain('1,You,2,1,cost 6,1');
});

test('two people take turns, through a reload, and both are reviewed', async ({ page, app }) => {
  await app.open('#/zombies?bot=row');
  await page.getByLabel('Who plays').selectOption('both');
  await app.id('pick-2').click();
  await expect(app.sentence).toContainText('Blue’s move');
  await page.reload();
  await expect.poll(() => app.params()).toEqual({ v: '1', players: '2', picks: '2' });
  for (const number of [3, 1]) await app.id(`pick-${number}`).click();
  await app.button('Review the picks').click();
  await expect(app.sentence).toContainText('Red picked 2, which gives away 6');
  await app.press('PageDown');
  await expect(app.sentence).toContainText('Blue picked 3, which gives away 6');
  await app.button('Take back').click();
  await app.at('Move 1 / 3');
});

test('the proof plays by itself, from one cell to K', async ({ page, app }) => {
  await app.open('#/zombies?picks=2,1,3');
  await page.getByLabel('Speed').selectOption('4');
  await app.button('Watch the proof').click();
  await expect(app.sentence).toContainText('K = 9');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('cancels');
  await page.getByRole('slider').fill('4');
  await expect(page.locator('.proof-stage')).toContainText(/\+5.*= \+2.5 − 2.5.*−5/);
  await app.button('Back to the game').click();
  await expect(app.id('score-you')).toHaveText('7');
});

test('totals show on large boards, and an edit keeps the zoom', async ({ page, app }) => {
  await app.open('#/zombies?n=13&kind=sparse&edits=5.5.60000');
  const fifth = page.locator('.picks > span').nth(4);
  await expect(fifth).toHaveText('5');
  await app.press('t');
  await expect(fifth).toHaveText(/^512\d{4}$/);

  await app.open('#/zombies?n=100&edits=37.37.60000&totals=1&tab=input');
  await expect(page.locator('.picks button').first()).toHaveText('37');
  const rulers = page.locator('.rulers');
  const whole = await rulers.textContent();
  await app.button('Zoom in').click({ clickCount: 2 });
  await expect(rulers).not.toHaveText(whole);
  const zoomed = await rulers.textContent();
  await page.getByLabel('Zombies', { exact: true }).fill('7');
  await app.press('Enter');
  await expect.poll(() => app.params().edits).toContain('1.1.7');
  await expect(rulers).toHaveText(zoomed);
});

test('the focus is drawn on a number, and not round its column', async ({ app }) => {
  await app.open('#/zombies');
  await app.id('pick-1').focus();
  await app.press('Tab');
  await expect(app.id('pick-2')).toHaveCSS('outline-style', 'none');
  await expect(app.id('pick-2').locator('.token')).toHaveCSS('stroke-width', '4px');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  /** Wholly on screen, above the timeline and any notice. */
  async function expectInSight(page, ...parts) {
    const covers = await page
      .locator('.timeline, .notice')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      expect(y, String(part)).toBeGreaterThanOrEqual(0);
      expect(y + height, String(part)).toBeLessThanOrEqual(Math.min(...covers));
    }
  }

  test('the tree plays in sight, with all of its 24 games', async ({ page, app }) => {
    await app.open(`#/zombies?${FOUR}&tab=rules`);
    await app.button('Watch the game tree').click();
    await expect(app.button('Pause')).toBeVisible();
    await expectInSight(page, page.getByRole('img', { name: 'A tree of 24 games' }).locator('> g'));
    await app.press('End');
    await expect(app.sentence).toContainText('the margin is +4');
  });

  test('the rule, the scores, K and the board are above the fold', async ({ page, app }) => {
    for (const lang of LANGUAGES) {
      for (const game of ['picks=2,1', 'n=1000&picks=1,2']) {
        await app.open(`#/zombies?${game}&lang=${lang}`);
        const parts = ['.zombies-goal', '.zombies-stage'].map((part) => page.locator(part));
        await expectInSight(page, ...parts, ...['target', 'score-you', 'score-billy'].map(app.id));
      }
    }
  });
});

const VIEWS = [
  'picks=2,1,3',
  `${FOUR}&picks=1,3&view=review&at=1`,
  'players=2&picks=2',
  'view=full-proof&at=2',
  'view=proof',
  'n=6&view=tree&at=2',
  'n=20&totals=1&picks=1,2',
  'n=1000&totals=1',
  'seat=watch&bot=diagonal&at=3&tab=rules',
];

for (const [colorScheme, width, keys] of [
  ['light', 360, []],
  ['dark', 1366, []],
  ['light', 1024, ['p']],
]) {
  test(`axe finds nothing, and nothing spills: ${colorScheme}, ${width} px`, async ({ page, app }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    await app.open('#/zombies');
    await app.press(...keys);
    for (const view of VIEWS) {
      await app.go(`#/zombies?${view}`);
      await app.expectAccessible(view);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
      expect.soft(await page.locator('.stage').evaluate((box) => box.scrollHeight - box.clientHeight), view).toBe(0);
    }
  });
}
