// The IQ game's stage: watching, playing, two players and the tape.
import { expect, LANGUAGES, link, test } from './helpers.ts';

const DEBT = '#/iq?in=IQIQIQ&at=3&seat=hong';
const TWO = '#/iq?in=IQ&opponent=human&ming=IQ&at=1';
/** Each with the keys that bring it to the moment in question. */
const VIEWS = [
  ['#/iq'],
  ['#/iq?at=8&fold=1'],
  [DEBT],
  [TWO],
  [TWO, '2'],
  ['#/iq?vs=peeks:on&at=4'],
  ['#/iq?opponent=solver&tab=rules'],
];

const tape = (page) => ({
  pieces: () =>
    page
      .locator('.piece .letters')
      .allTextContents()
      .then((latestFirst) => latestFirst.reverse()),
  rest: page.locator('.uncut .letters').first(),
});

test('watching has no gesture buttons, and both watching and playing say what beats what', async ({ page, app }) => {
  await app.open('#/iq?fold=1');
  await expect(app.button(/^IQ/)).toHaveCount(0);
  await expect(page.locator('.stage')).toContainText('Attack: beats IQ and any lower level');
  await app.button('Play Ming').click();
  await expect(page.locator('.prompt')).toHaveText('You are Hong. What do you show?');
  await expect(page.locator('.stage')).toContainText('Defence: stops its own level or lower');
  await app.button(/^IQ/).click();
  await expect(page.locator('.iq-stage')).toContainText('Rule 1: It is turn 1');
  await page.reload();
  await expect(app.button(/^ATTACK1/)).toBeEnabled();
  await app.button('Watch the sample').click();
  await app.at('Turn 1 / 8');
  await expect(app.button(/^IQ/)).toHaveCount(0);

  await app.go('#/iq?rules=cover:own-level,defend1-cost:0');
  await expect(page.locator('.kind-defend')).toHaveText(/energy 0\/−1\/−2.*its own level only/);
});

test('a turn marks the first letter, widens to the gesture, cuts it off and moves the index', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await app.open('#/iq?at=1');
  await page.clock.pauseAt(60_000);
  const { pieces, rest } = tape(page);
  const marked = () => page.locator('.marked').evaluate((mark) => Number(mark.getAttribute('width')));
  await expect(rest).toHaveText('ATTACK1IQIQATTACK2IQIQATTACK2');
  await app.press('ArrowRight');
  await page.clock.runFor(100);
  const oneLetter = await marked();
  expect(await pieces()).toEqual(['IQ']);
  await expect(page.locator('.iq-stage')).toContainText(/It starts with A, so cut off 7 .*i = 2/);
  await page.clock.runFor(2000);
  expect((await marked()) / oneLetter).toBeCloseTo(7);
  expect(await pieces()).toEqual(['IQ', 'ATTACK1']);
  await expect(rest).toHaveText('IQIQATTACK2IQIQATTACK2');
  await expect(page.locator('.iq-stage')).toContainText('i = 9IQDEFEND1');
});

test('100,000 gestures draw only a window of the tape', async ({ page, app }) => {
  await app.open('#/iq');
  await app.upload(['in.txt', 'IQ'.repeat(100_000)]);
  await app.at('Turn 0 / 100000');
  await app.button('To the end').click();
  await expect(page.locator('.iq-stage')).toContainText('i = 200000');
  expect(await page.locator('.iq-stage *').count()).toBeLessThan(250);
});

test('the stage says why Ming may owe energy, by the rules in use', async ({ page, app }) => {
  await app.open(DEBT);
  await expect(page.locator('.debt')).toHaveText(/^Ming follows his rules .* goes below zero\. You must pay/);
  await app.press('ArrowLeft');
  await expect(page.locator('.debt')).toHaveCount(0);
  await app.go('#/iq?in=ATTACK1&at=1&rules=overspend:floor');
  await expect(page.locator('.debt')).toHaveText(/^Hong’s gestures .* stops at zero\.$/);
});

test('two people play by pointer and by keys, and can reload and review', async ({ page, app }) => {
  await app.open('#/iq');
  await app.button('Two players').click();
  await app.button(/^IQ/).click();
  await expect(app.button(/^IQ/)).toHaveCount(0);
  await app.button('Pass to Hong').click();
  await app.button(/^IQ/).click();
  await expect(app.button(/^ATTACK1/)).toBeEnabled();
  await app.press('2', '2', 'Enter');
  await expect(page.locator('.prompt')).toContainText('Hong, what do you show?');
  await app.press('1');
  await expect(app.sentence).toHaveText('Turn 2: Ming’s ATTACK1 beats Hong’s IQ. Ming wins.');
  await page.reload();
  await expect(app.id('answer')).toHaveText('IQATTACK1 MING');
  await expect(page.locator('.log [aria-current]')).toContainText('His own choice');
});

test('the page and its address look the same whatever Ming has chosen', async ({ page, app }) => {
  const seen = [];
  for (const gesture of [/^IQ/, /^DEFEND2/]) {
    await app.open(TWO);
    await app.button(gesture).click();
    await expect(app.button('Pass to Hong')).toBeFocused();
    const chosen = await page.locator('main').innerHTML();
    await app.button('Pass to Hong').click();
    const focused = await page.evaluate(() => document.activeElement.className);
    seen.push([chosen, await page.locator('main').innerHTML(), focused, app.params()]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test('both runs of a comparison are drawn under their names', async ({ page, app }) => {
  await app.open(link('iq', { vs: 'peeks:on', at: 4 }));
  await expect(page.locator('.iq-stage')).toHaveText(/^By the problem’s rulesRule 6.*Ming peeksRule 5.*DEFEND2/);
});

test('a payoff matrix waits to be asked for, and for a choice to exist', async ({ page, app }) => {
  await app.open('#/iq?tab=rules');
  await expect(page.locator('.figures').first()).toBeHidden();
  await page.getByText('Best play, in numbers').click();
  await expect(page.locator('.figures')).toHaveCount(1);
  await app.press('PageDown');
  await expect(page.locator('.figures')).toHaveCount(2);
});

test('on a low screen and on a phone, no word on the stage is under 12 px', async ({ page, app }) => {
  for (const [width, height] of [
    [1366, 650],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ['#/iq?at=2', DEBT, '#/iq?at=5&vs=defend1-cost:0']) {
      await app.open(link);
      const words = page.locator('.iq-stage text');
      await words.first().waitFor();
      const sizes = await words.evaluateAll((all) =>
        all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
      );
      expect(Math.min(...sizes), `${link} at ${width}`).toBeGreaterThanOrEqual(12);
    }
  }
});

test('the stage is saved as a picture', async ({ app }) => {
  await app.open('#/iq?at=5');
  await app.button('Share').click();
  expect((await app.download('Save the picture')).bytes.length).toBeGreaterThan(40_000);
});

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1024],
]) {
  test(`axe finds nothing, and nothing spills from the stage: ${colorScheme}, ${width} px`, async ({ page, app }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    await app.open('#/iq');
    for (const lang of LANGUAGES) {
      for (const [hash, ...keys] of VIEWS) {
        await app.go(`${hash}${hash.includes('?') ? '&' : '?'}lang=${lang}`);
        await app.press(...keys);
        const spilt = await page
          .locator('.stage')
          .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
        expect.soft(spilt, `${hash} in ${lang}`).toEqual([0, 0]);
        if (lang !== 'en') continue;
        await app.expectAccessible(hash);
      }
    }
  });
}
