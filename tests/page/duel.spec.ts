import { THROUGH_THE_WALL, test } from './code.ts';
import { expect, LANGUAGES } from './helpers.ts';

/** The cell whose tile is under a hero's feet. */
const cellUnder = (page, hero) =>
  page.getByTestId(hero).evaluate((figure) => {
    const feet = figure.getScreenCTM().e;
    const isUnder = (tile) => {
      const { left, right } = tile.querySelector('.wake').getBoundingClientRect();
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
  await expect(page.locator('.cell.lit')).toHaveText('12');
  // They have sprung apart, one to each side of it.
  const [x, z] = (await cells()).map(Number);
  expect([x < 12, x + z]).toEqual([true, 24]);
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
    for (const part of await boxes('[data-testid^=hero-] :is(.steel, .fan, .skin, path.robe)')) {
      expect(part.left, scene).toBeGreaterThanOrEqual(left.left);
      expect(part.right, scene).toBeLessThanOrEqual(right.right);
    }
  }
});

test('all 19 cells, both heroes and their names are in the last picture', async ({ page, app }) => {
  for (const [width, cells] of [
    [1024, '.cell'],
    [360, '.minimap > :not(.first, .second) text'],
  ]) {
    await page.setViewportSize({ width, height: 768 });
    await app.open('#/duel?at=40');
    await expect(page.locator('.minimap')).toHaveCount(width === 360 ? 1 : 0);
    await expect(page.locator(cells)).toHaveCount(19);
    await expect(page.locator('.life text.paint')).toHaveText(['X · Xu the Knife', 'Z · Zhu the Leaper']);
    const stage = await page.locator('.duel-stage').boundingBox();
    for (const part of await page.locator(`${cells}, .duellist, .life text`).all()) {
      const box = await part.boundingBox();
      expect([box.x >= stage.x, box.x + box.width <= stage.x + stage.width]).toEqual([true, true]);
    }
  }
});

test('in Present at 1024×768 the timeline covers none of Code’s replay', async ({ page, app, code }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('#/duel/code');
  await code.check('mine.py', THROUGH_THE_WALL);
  await app.button('Present').click();
  await expect(page.locator('.cell.outside')).toHaveText('20');
  await expect(page.locator('.minimap')).toHaveCount(0);
  const [stage, timeline] = await Promise.all(
    ['.duel-stage', '.timeline'].map((part) => page.locator(part).boundingBox()),
  );
  expect(stage.y + stage.height).toBeLessThanOrEqual(timeline.y + 1);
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
