import { expect, LANGUAGES, test } from './helpers.ts';

const GAMES = ['#/duel?at=20', '#/iq?at=5', '#/zombies?n=4&picks=1,2'];
const VIEWS = [
  ...GAMES.flatMap((game) => ['why', 'input', 'rules'].map((tab) => `${game}&tab=${tab}`)),
  '#/duel?at=8&vs=wall:stop,blows:x-first,dying-blow:on,move-first:on,round:on,truncate-early:on,divide-first:sum,corpse-walks:on,corpse-fights:on,zero-survives:on,life-floor:on,step-count:one-more',
  '#/duel?at=7&predict=1',
  '#/duel?at=1&log=X+0+100+Z+25+-3&rules=cells:21,wall:stop',
  '#/iq?predict=1&tab=rules',
  '#/iq?at=2&opponent=solver&vs=peeks:on,order:654321,rule2:off,attack1-cost:2',
  '#/zombies?n=12&seat=billy&totals=1',
  '#/zombies?n=20&picks=1,2',
  '#/zombies?n=1000&seat=watch&at=500',
  '#/zombies?n=30&view=proof&at=5',
  '#/',
  '#/duel?at=40',
  '#/duel?level=5',
  '#/duel?level=8&guess=1,1',
  '#/iq?level=1&in=IQDEFEND1IQATTACK1',
  '#/iq?level=2',
  '#/zombies?level=8',
  '#/lessons?lesson=iq-class&slide=4',
  '#/lessons?lesson=duel-class&slide=3',
  '#/lessons?lesson=zombies-class&view=plan',
  '#/duel/code?rung=wall&task=Turn',
  '#/iq/problem',
  '#/zombies/problem',
  '#/duel/code',
  '#/iq/code?tab=own',
  '#/zombies/code?tab=hand',
  '#/zombies/code?tab=problem',
  '#/duel?at=5&fold=1',
  '#/lessons',
  '#/lessons?lesson=iq',
  '#/lessons?lesson=duel&slide=7&stage=1&guess=A&hands=,,,,,,3.4.5.6',
  '#/lessons?lesson=zombies&mode=alone&slide=6',
  '#/lessons?lesson=duel&mode=alone&stage=score&answers=CA',
  '#/lessons?lesson=duel&slide=2',
  '#/lessons?lesson=iq&slide=8&stage=2&guess=A',
  '#/lessons?lesson=zombies&view=worksheet',
  '#/lessons?lesson=zombies&view=key',
  '#/homework?in=7+X+7+50+40+100+Z+10+50+40+100&out=X+14+54+Z+14+51',
  '#/homework?mode=steps&log=1+2+3+4',
  '#/homework?mode=class&seed=1',
  '#/homework?game=iq&mode=tests',
  '#/homework?mode=out&seed=1',
  '#/homework?view=sheet&seed=1&rules=cells:21',
  '#/homework?game=custom&mode=out',
  '#/arena',
  '#/teach',
  '#/teach?bin=1',
  '#/duel?v=9',
];

/** Calls `check` on every view, and on the dialogs and a marked class. */
async function onEveryView({ page, app }, check) {
  for (const view of VIEWS) {
    await app.go(view);
    if (view.includes('mode=class')) await app.upload(['1001.txt', 'X 1 1 Z 1 1'], ['1002.txt', '']);
    if (/mode=class|out=/.test(view)) await page.locator('.marks-table, .verdict').first().waitFor();
    for (const fold of await page.locator('.panel-rules summary').all()) await fold.click();
    if (view.includes('/code')) await page.locator('.cm-content').waitFor();
    await check(view);
  }
  await app.go('#/teach');
  await page.locator('.kept-list a').first().click();
  await page.locator('.gradebook table').waitFor();
  await check('gradebook');
  await app.go('#/lessons');
  await page.locator('.links').first().locator('button').last().click();
  await check('editor');
  await page.locator('.slide button').first().click();
  await check('question form');
  await page.locator('form button').last().click();
  await app.go('#/duel');
  await app.press('?');
  await check('keys');
  await app.press('Escape');
  await page.locator('.tools button').nth(1).click();
  await check('share');
  await app.press('Escape', 'p');
  await check('presenting');
}

for (const [colorScheme, width] of [
  ['light', 1366],
  ['dark', 1366],
  ['light', 360],
]) {
  test(`axe finds nothing at WCAG 2.2 AA: ${colorScheme}, ${width} px`, async ({ page, app }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    await app.open();
    await onEveryView({ page, app }, app.expectAccessible);
  });
}

for (const lang of LANGUAGES) {
  test(`every view fits a 360 px phone in ${lang}`, async ({ page, app }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open(`#/duel?lang=${lang}`);
    await onEveryView({ page, app }, async (view) => {
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
    });
  });
}

test('nothing scrolls at 1366×768, or when presenting at 1024×768 and 1920×1080', async ({ page, app }) => {
  for (const [width, height, keys] of [
    [1366, 768, []],
    [1024, 768, ['p']],
    [1920, 1080, ['p']],
  ]) {
    await page.setViewportSize({ width, height });
    await app.open();
    await app.press(...keys);
    if (keys.length) await page.waitForFunction(() => document.fullscreenElement);
    for (const game of GAMES) {
      await app.go(game);
      const { size, overflow } = await page.evaluate(() => ({
        size: Number.parseFloat(getComputedStyle(document.querySelector('.sentence')).fontSize),
        overflow: [document.documentElement, ...document.querySelectorAll('.stage, .panel')].map(
          (box) => box.scrollHeight - box.clientHeight,
        ),
      }));
      expect
        .soft(overflow.slice(0, keys.length ? 2 : 3), `${game} at ${width}`)
        .toEqual(keys.length ? [0, 0] : [0, 0, 0]);
      if (keys.length) expect(size).toBeGreaterThan(height / 28);
    }
    await app.press('Escape');
    // A window that is still leaving full screen cannot be resized.
    await page.waitForFunction(() => !document.fullscreenElement);
  }
});

test('the top bar fits every width', async ({ page, app }) => {
  for (const view of LANGUAGES.flatMap((lang) => [`#/zombies/problem?lang=${lang}`, `#/arena?lang=${lang}`])) {
    await app.open(view);
    for (const [width, height] of [
      [667, 375],
      [844, 390],
      [768, 1024],
      [900, 700],
      [1000, 700],
      [1100, 700],
      [1181, 700],
      [1280, 720],
      [1340, 768],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${view} at ${width}`).toBe(width);
    }
  }
});

test('a phone on its side, and a small frame, show the whole picture above the timeline', async ({ page, app }) => {
  for (const [width, height, embed] of [
    [844, 390, 0],
    [640, 360, 1],
  ]) {
    await page.setViewportSize({ width, height });
    for (const game of GAMES) {
      await app.open(`${game}&embed=${embed}`);
      const [picture, timeline] = await Promise.all(
        ['.stage > .drawing', '.timeline'].map((part) => page.locator(part).boundingBox()),
      );
      expect.soft(picture.y + picture.height, `${game} at ${width}`).toBeLessThanOrEqual(timeline.y);
    }
  }
});

test('every figure of a log is in sight, on a phone and on a small projector', async ({ page, app }) => {
  for (const [width, keys] of [
    [360, []],
    [1024, ['p']],
  ]) {
    await page.setViewportSize({ width, height: 768 });
    await app.open();
    await app.press(...keys);
    for (const lang of LANGUAGES) {
      for (const game of ['#/duel?at=34', '#/iq?at=8', '#/zombies?n=1000&picks=1,2']) {
        await app.go(`${game}&lang=${lang}`);
        await page.getByRole('tab').first().click();
        const hidden = await page.locator('.log').evaluate((log) => log.scrollWidth - log.clientWidth);
        expect.soft(hidden, `${game} in ${lang} at ${width}`).toBe(0);
      }
    }
  }
});

test('full screen that is granted after presenting has stopped is given back', async ({ page, app }) => {
  await app.open();
  await page.evaluate(() => {
    const root = document.documentElement;
    const request = root.requestFullscreen.bind(root);
    window.granted = new Promise((grant) => (window.grant = grant)).then(request);
    root.requestFullscreen = () => window.granted;
  });
  await app.press('p', 'Escape');
  await page.evaluate(() => window.grant() ?? window.granted);
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
});

test('present mode steps by clicker and hides the answer until revealed', async ({ page, app }) => {
  await app.open('#/duel?at=38');
  await app.button('Present').click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await app.press('PageDown', 'PageUp', 'PageDown', 'PageDown');
  await app.at('Step 40 / 40');
  await expect(app.id('answer')).toHaveCount(0);
  await app.press('PageDown');
  await expect(app.id('answer')).toBeVisible();
  await app.nav('Zombie grid');
  await expect(app.id('target')).toHaveCount(0);
});

test('with reduced motion a step lands at once, and is announced', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('#/duel?at=7');
  await app.press('ArrowRight');
  await expect(page.locator('[aria-live]')).toContainText('Step 8');
  expect(await page.locator('.duel-stage').textContent()).toContain('life 100 → 54');
});

test.describe('a browser from Taiwan', () => {
  test.use({ locale: 'zh-TW' });
  test('gets Traditional Chinese, and can switch in mid-game with its error', async ({ page, app }) => {
    await app.open('#/zombies?picks=2,1');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hant');
    await page.locator('.grid-stage .heat-low').nth(2).hover({ force: true });
    await expect(page.locator('.readout')).toContainText(/列.*行/);
    await app.upload(['in.txt', '2\n1 -2\n3 4']);
    await expect(app.alert).toContainText('負');
    await page.locator('.tools select').selectOption('zh-Hans');
    await expect(app.alert).toContainText('负');
    await app.at(/2 \/ 3/);
  });
});
