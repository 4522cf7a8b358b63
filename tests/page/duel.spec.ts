import { expect, LANGUAGES, test } from './helpers.ts';

/** The cell whose tile is under a hero's feet. */
const cellUnder = (page, hero) =>
  page.getByTestId(hero).evaluate((figure) => {
    const feet = figure.getScreenCTM().e;
    const isUnder = (tile) => {
      const { left, right } = tile.getBoundingClientRect();
      return left <= feet && feet <= right;
    };
    return [...document.querySelectorAll('.cell')].find(isUnder)?.textContent;
  });

test('in Present at 1024×768 a hero is 150 px tall, and 100 px in a comparison', async ({ page, app }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [hash, least, presses] of [
    ...LANGUAGES.map((lang) => [`#/duel?lang=${lang}`, 150, 40]),
    ['#/duel?vs=wall:turn-first', 100, 40],
    ['#/duel?rules=wall:stop&vs=&at=4', 100, 5],
    [
      '#/duel?at=3&log=X+8+100+Z+12+100%0AX+9+100+Z+14+100%0AX+10+100+Z+16+100%0AX+11+100+Z+18+100%0AX+12+100+Z+20+100',
      100,
      8,
    ],
    ['#/lessons?lesson=duel&slide=1', 150, 23],
  ]) {
    await app.open(hash);
    await app.press('p');
    await expect(page.getByRole('tabpanel')).toHaveCount(0);
    for (let press = 0; press <= presses; press++) {
      const heights = () =>
        page.locator('[data-testid^=hero-]').evaluateAll((all) => all.map((hero) => 100 * hero.getScreenCTM().d));
      await expect
        .poll(async () => Math.min(...(await heights())), `${hash}, press ${press}`)
        .toBeGreaterThanOrEqual(least);
      await app.press('PageDown');
    }
    await app.press('Escape');
  }
});

test('a fight is shown on its cell, and the move after it on request', async ({ page, app }) => {
  await app.open('#/duel?at=20');
  const cells = () => Promise.all(['hero-x', 'hero-z'].map((hero) => cellUnder(page, hero)));
  await expect(app.sentence).toHaveText(
    'Step 20: both stand on cell 12, so they fight. Then X goes to 11 and Z goes to 14.',
  );
  expect(await cells()).toEqual(['12', '12']);
  await page.getByLabel('Show the move after the fight').check();
  await expect(app.sentence).toContainText('after the fight on cell 12');
  expect(await cells()).toEqual(['11', '14']);
});

test('a bounce is counted out, and the log has each hero’s direction', async ({ page, app }) => {
  await app.open('#/duel?at=4');
  await app.press('PageDown');
  await expect(page.locator('.count')).toHaveText(['1']);
  await expect(page.locator('.count')).toHaveText(['1', '2']);
  await expect(page.locator('.log [aria-current] td')).toHaveText(['5', '12', '→', '100', '18', '←', '100', 'bounce']);
});

test('no hero spills over a wall', async ({ page, app }) => {
  for (const scene of [
    'in=0+X+1+1+1+9+Z+19+1+1+9',
    'in=1+X+19+99+99+99+Z+19+1+1+9&at=1',
    'in=1+X+18+1+1+9+Z+17+1+1+9&at=1',
    'at=12',
  ]) {
    await app.open(`#/duel?${scene}`);
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    const [left, right] = await boxes('.wall');
    for (const part of await boxes('[data-testid^=hero-] :is(.steel, .fan, .skin, path.paint)')) {
      expect(part.left, scene).toBeGreaterThanOrEqual(left.left);
      expect(part.right, scene).toBeLessThanOrEqual(right.right);
    }
  }
});

test('a second run that goes on, or only prints another life, says so', async ({ page, app }) => {
  await app.open('#/duel?vs=step-count:one-more&at=41');
  await expect(app.sentence).toHaveText('The duel ended with step 40. Below, it goes on for another step.');
  await app.go('#/duel?in=7+X+7+50+40+100+Z+10+50+40+100&vs=last-fight:on&at=8');
  await expect(app.sentence).toContainText('they fight once more');
  await app.go('#/duel?vs=life-floor:on&at=35');
  await expect(page.locator('.duel-stage tspan')).toHaveText(['X life 10', 'Z life -5', 'X life 10', 'Z life 0']);
});

test('the side panel folds away, and a tab brings it back', async ({ page, app }) => {
  await app.open('#/duel');
  await app.button('Fold the panel away').click();
  await page.reload();
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  await expect(app.id('answer')).toBeVisible();
  await app.tab('Rules');
  await expect(page.getByRole('tabpanel')).toBeVisible();
  await app.press('p');
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  await app.press('f');
  await expect(page.getByRole('tabpanel')).toBeVisible();
});
