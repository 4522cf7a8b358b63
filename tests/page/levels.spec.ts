// The levels as a student and a clicker meet them. tests/core/levels/ searches each for its wins.
import { expect, link, test } from './helpers.ts';

test.use({ reducedMotion: 'reduce' });

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

/** Presses the clicker until the level's card says that it is won. */
async function clickToWin(page, app) {
  const won = page.locator('[data-testid=level-ending][data-won=true]');
  for (let presses = 0; !(await won.count()); presses++) {
    expect(presses).toBeLessThan(120);
    await app.press('PageDown');
    await page.clock.runFor(4000);
  }
}

for (const game of ['duel', 'iq', 'zombies']) {
  test(`a clicker takes a class through every level of ${game}, and wins none for the student`, async ({
    page,
    app,
  }) => {
    await app.pauseClock();
    await app.open(`#/${game}?level=1`);
    await app.press('p');
    for (const number of NUMBERS) {
      await expect(page.locator('.level-number')).toHaveText(`Level ${number}`);
      await expect(app.id('level-goal')).toBeInViewport({ ratio: 1 });
      await clickToWin(page, app);
      if (number < 8) await app.press('PageDown');
    }
    await expect(page.locator('.level-pips .won')).toHaveCount(0);
  });
}

test('a duel is set up, lost, changed and won, and home and a reload remember it', async ({ page, app }) => {
  await app.pauseClock();
  await app.open('#/');
  await page.clock.runFor(1000);
  await app.nav('Play');
  await expect(app.id('level-goal')).toBeVisible();
  await expect(page.locator('.level-hint')).toBeEmpty();
  await app.button('Hint').click();
  await expect(page.locator('.level-hint')).not.toBeEmpty();
  const start = page.getByRole('slider', { name: 'Starts on' });
  const outcomes = [];
  for (let cell = Number(await start.getAttribute('max')); outcomes.at(-1) !== 'true'; cell--) {
    await start.fill(String(cell));
    await expect(app.id('level-ending')).toHaveCount(0);
    await app.id('run').click();
    await page.clock.runFor(30_000);
    outcomes.push(await app.id('level-ending').getAttribute('data-won'));
  }
  expect(outcomes[0]).toBe('false');
  await app.button('Next level').click();
  await expect(page.locator('.level-number')).toHaveText('Level 2');
  await app.open('#/');
  await expect(page.getByRole('link', { name: 'Level 1, won' })).toHaveCount(1);
  await app.nav('Play');
  await expect(page.locator('.level-number')).toHaveText('Level 2');
  await app.nav('Home');
  await app.button('Start the levels afresh').click();
  await app.button('Erase').click();
  await expect(page.locator('.level-pips .won')).toHaveCount(0);
  await app.nav('19-cell duel');
  await app.at('Step 0 / 40');
});

test('a press on a stone puts the hero there', async ({ page, app }) => {
  await app.open('#/duel?level=3');
  await page.locator('.duel-stage text', { hasText: /^16$/ }).click();
  await expect(page.getByRole('slider', { name: 'Starts on' })).toHaveValue('16');
});

test('Ming’s rules show once he is beaten, and the next level mends him against that win', async ({ page, app }) => {
  await app.pauseClock();
  await app.open('#/iq?level=1');
  for (const key of '1152') {
    await expect(page.locator('.ming-rules')).toHaveCount(0);
    await app.press(key);
    await page.clock.runFor(3000);
  }
  await expect(app.id('level-ending').locator('.ming-rules li')).toHaveCount(6);
  await app.button('Next level').click();
  await page.clock.runFor(3000);
  await expect.poll(() => app.params()).toMatchObject({ level: '2', in: 'IQIQDEFEND1ATTACK1' });
  await app.id('run').click();
  await page.clock.runFor(30_000);
  await expect(app.id('level-ending')).toHaveAttribute('data-won', 'false');
});

test('a live level takes no move back', async ({ page, app }) => {
  await app.pauseClock();
  await app.open('#/iq?level=8');
  await app.press('1');
  await page.clock.runFor(3000);
  await app.press('Control+z', 'ArrowLeft', '5', 'ArrowRight');
  await page.clock.runFor(3000);
  await expect.poll(() => app.params().in).toBe('IQ');
});

test('a link cannot change what a level fixes, or name a level that there is not', async ({ app }) => {
  await app.open(link('duel', { level: 5, in: '9 X 3 0 0 1 Z 3 100 100 100' }));
  await expect(app.alert).toContainText('This link could not be opened');
  await app.open('#/zombies?level=9');
  await expect(app.alert).toContainText('must be 1 to 8');
});

test('free play waits as it was left', async ({ app }) => {
  await app.open(link('duel', { in: '3 X 1 9 9 9 Z 2 9 9 9', at: 2 }));
  await app.nav('Level 3');
  await app.nav('Level 4');
  await app.nav('Free play');
  await app.at('Step 2 / 3');
});

test('after the last zombie level, each new game has a fresh board', async ({ page, app }) => {
  await app.pauseClock();
  await app.open('#/zombies?level=8');
  await app.press('p');
  await clickToWin(page, app);
  const boards = new Set();
  for (let game = 0; game < 3; game++) {
    await app.button('New game').click();
    boards.add(await page.getByRole('table', { name: /^The board/ }).textContent());
  }
  expect(boards.size).toBe(3);
});

test('a clicker steps each game from where it opens to a card that the back row can read', async ({ page, app }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.pauseClock();
  for (const [game, answer] of [
    ['duel', 'X 11 10 Z 4 -5'],
    ['iq', /ATTACK3\sMING/],
    ['zombies', /= 9$/],
  ]) {
    await app.open(`#/${game}`);
    await app.press('p');
    for (let presses = 0; !(await app.id('ending').count()); presses++) {
      expect(presses).toBeLessThan(45);
      await app.press('PageDown');
      await page.clock.runFor(4000);
    }
    const shown = app.id('ending').locator('pre, .final-score');
    await expect(shown).toHaveText(answer, { useInnerText: true });
    expect(await shown.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThanOrEqual(
      36,
    );
    await expect(app.id('ending').locator('> svg')).toBeInViewport({ ratio: 1 });
    await app.press('Escape');
  }
});

test('on a phone each kind of level has the whole width, and opens at its task', async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('#/duel?level=5');
  for (const hash of ['#/duel?level=8', '#/iq?level=2', '#/iq?level=3', '#/zombies?level=8', '#/zombies?level=7']) {
    await page.evaluate(() => scrollTo(0, 999));
    await app.go(hash);
    await expect(app.id('level-goal')).toBeInViewport({ ratio: 1 });
    expect((await page.locator('.level-stage').boundingBox()).width, hash).toBe(360);
  }
});

test('the IQ game’s gestures are in sight with its picture, on a short phone', async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('#/iq?seat=hong');
  const { x, y, width, height } = await app.button(/^DEFEND3/).boundingBox();
  const onTop = await page.evaluate(
    (at) => document.elementFromPoint(...at)?.closest('button')?.textContent,
    [x + width / 2, y + height - 3],
  );
  expect(onTop).toMatch(/^DEFEND3/);
});
