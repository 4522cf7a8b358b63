import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, LANGUAGES, test } from './helpers.ts';

const GAMES = ['duel', 'iq', 'zombies'];
const rows = (page) => page.locator('.slide-code li');
const line = (page, text) => page.locator('.lettered button', { hasText: text });
const CUTTING = ['size = 7', 'if hong[i]', 'size = 2', 'hers = hong', 'i += size'];

/** A copy of the page with no packs beside it. */
function pageAlone() {
  mkdirSync(test.info().outputPath(), { recursive: true });
  copyFileSync('dist/index.html', test.info().outputPath('index.html'));
  return pathToFileURL(test.info().outputPath('index.html')).href;
}

/** Whatever would have to be scrolled to be seen. */
const overflowing = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('main, main :is(ol, .reading, .brief, .variables)')]
      .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
      .map((box) => `${box.tagName}.${box.className}`),
  );

for (const game of GAMES) {
  for (const language of ['cpp', 'python']) {
    test(`a clicker gets through ${game} in ${language} with no packs and no scrolling`, async ({ page, app }) => {
      await page.setViewportSize({ width: 1024, height: 768 });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(pageAlone());
      await page.locator('main').waitFor();
      await app.press('p');
      for (const lang of LANGUAGES) {
        await app.go(`#/lessons?lesson=${game}-code&language=${language}&lang=${lang}`);
        let presses = 0;
        for (; !(await page.locator('.ladder').count()) && presses < 80; presses++) {
          expect(await overflowing(page), `${lang}, after ${presses} presses`).toEqual([]);
          await app.press('PageDown');
        }
        await expect(page.locator('.ladder')).toBeVisible();
        expect(await overflowing(page)).toEqual([]);
      }
    });
  }
}

test('a blank takes the choice that is tried, and the right one at the reveal', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel-code&slide=3');
  await expect(rows(page).nth(3)).toHaveText('______;');
  await line(page, 'dir = 0').click();
  await expect(rows(page).nth(3)).toHaveText('dir = 0;');
  await app.button('Count hands').click();
  await page.getByLabel('Hands up for D').fill('12');
  await app.press('PageDown');
  await expect(rows(page).nth(3)).toHaveText('dir = -dir;');
  await expect(page.locator('.outcome')).toHaveText('Not “B”. Answer: D');
  await app.button('Python').click();
  await expect(rows(page).nth(3)).toHaveText('dir = -dir');
  await page.reload();
  await expect(rows(page).first()).toHaveText('for i in range(2):');
  await expect(page.getByLabel('Hands up for D')).toHaveValue('12');
});

test('a clicker goes through a run, whose picture keeps to the rules, and the reveal shows the bug', async ({
  page,
  app,
}) => {
  await app.open('#/lessons?lesson=duel-code&language=python&slide=5');
  const variable = (name) => app.id('variables').locator(`[data-name=${name}]`);
  const picture = (cell) => page.getByRole('img', { name: `X is on cell ${cell} ` });
  await expect(picture(18)).toBeVisible();
  await app.press(...Array(6).fill('PageDown'));
  await expect(variable('cell')).toContainText('18 → 19');
  await expect(picture(19)).toBeVisible();
  await app.press('PageUp');
  await page.reload();
  await expect(app.id('variables')).toHaveAttribute('data-line', '7');
  await expect(picture(18)).toBeVisible();
  await app.expectAccessible('a run');
  await page.locator('.slide-run li').last().click();
  await expect(variable('cell')).toHaveText('cell 19');
  await expect(picture(17)).toBeVisible();
  await app.press('PageDown');
  await expect(page.locator('.outcome')).toHaveText('Answer: Line 4');
  await expect(variable('dir')).toContainText('-1 → 1');
});

test('on a phone a run, its variables and its choices are in sight together', async ({ page, app }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [game, slide] of Object.entries({ duel: 5, iq: 5, zombies: 3 })) {
    await app.open(`#/lessons?lesson=${game}-code&mode=alone&slide=${slide}`);
    const [choices, bar] = await Promise.all(
      ['.lettered', '.timeline'].map((part) => page.locator(part).boundingBox()),
    );
    expect(choices.y + choices.height, game).toBeLessThan(bar.y);
    expect(await overflowing(page), game).toEqual(['HTML.']);
  }
});

test('a student orders lines on a phone, takes one back, and is marked', async ({ page, app }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('#/lessons?lesson=iq-code&language=python&mode=alone&slide=2');
  for (const text of ['i += size', ...CUTTING.slice(0, 4), 'i += size']) await line(page, text).click();
  await expect(app.button('Submit')).toBeDisabled();
  await page.reload();
  await line(page, 'i += size').click();
  await expect(rows(page)).toContainText(['while', ...CUTTING]);
  await app.expectAccessible('an order');
  await app.button('Submit').click();
  await expect(page.locator('.outcome.good')).toBeVisible();
});

test('the keyboard alone answers a lesson, and the score counts its orders', async ({ page, app }) => {
  await app.open('#/lessons?lesson=iq-code&language=python&mode=alone');
  await app.press('B', 'PageDown', 'PageDown');
  for (const text of CUTTING) await app.press(await line(page, text).locator('b').innerText());
  await app.press('PageDown', 'PageDown', 'C', 'PageDown', 'PageDown', ...'ABCDE', 'PageDown');
  await expect(page.locator('.outcome.bad')).toContainText('Not “A B C D E”');
  await expect(rows(page).last()).toHaveText('return "IQ"');
  await app.press('PageDown', 'C');
  await app.button('Submit').click();
  await app.button('See my score').click();
  await page.reload();
  await expect(app.id('score')).toHaveText('You got 4 of 5 right.');
  await app.press('PageDown');
  await expect(page.locator('.ladder b')).toHaveText(['Input', 'Output', 'Choosing', 'Energy', 'Who wins']);
});

test('the last slide opens the starter in its language, and the draft can be had back', async ({ page, app }) => {
  await app.open('#/duel/code?language=python&source=print(12345)');
  const editor = page.locator('.cm-content');
  await expect(editor).toHaveText('print(12345)');
  await page.getByLabel('Programming language').selectOption('c');
  await app.nav('Teach');
  await app.nav('All lessons');
  await app.button('Python').click();
  await page.getByText('More questions').first().click();
  await app.button('Teach it').nth(2).click();
  await app.at('Question 1 / 5');
  while (!(await page.locator('.ladder').count())) await app.press('PageDown');
  await app.press('PageDown');
  await expect(editor).toContainText('n = int(input())');
  await page.locator('.presenter').click();
  await app.button('Undo').click();
  await page.getByLabel('Programming language').selectOption('python');
  await expect(editor).toHaveText('print(12345)');
});

test('the worksheet leaves the blanks open, and the key fills them', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel-code&view=worksheet');
  await expect(rows(page).filter({ hasText: '______' })).toHaveCount(7);
  await expect(page.locator('.slide-code', { hasText: 'dir = -dir' })).toHaveCount(0);
  await app.expectAccessible('worksheet');
  await app.button('Python').click();
  await app.button('Answer key').click();
  await expect(rows(page).filter({ hasText: '______' })).toHaveCount(0);
  await expect(page.locator('.slide-code').first()).toContainText('for i in range(n):');
  await expect(page.locator('main')).toContainText('Count aloud with N = 3');
});

test('a teacher adds lines to order to a copy, and the students’ link carries them', async ({ page, app }) => {
  const field = (name) => page.getByRole('textbox', { name });
  await app.open('#/lessons');
  await app.button('Python').click();
  await page.getByText('More questions').last().click();
  await app.button('Make a copy that I can change').last().click();
  await app.button('Add code to ask about').click();
  await expect(page.getByLabel('Programming language')).toHaveValue('python');
  await page.getByLabel('What to ask').selectOption('order');
  await field('The question').fill('Swap them.');
  await field('The lines').pressSequentially('t = "<b>"\n');
  await app.button('Add to the lesson').click();
  await expect(app.alert.last()).toContainText('Write 2 to 8 lines');
  await field('The lines').pressSequentially('a = b\nb = t');
  await expect(field('The lines')).toHaveValue('t = "<b>"\na = b\nb = t');
  await app.expectAccessible('code form');
  await app.button('Add to the lesson').click();
  await app.button('Students’ link').click();
  const shared = await page.getByLabel('Link for students').inputValue();
  await app.forget();
  await app.open(`${new URL(shared).hash}&slide=8`);
  for (const text of ['t = "<b>"', 'a = b', 'b = t']) await line(page, text).click();
  await app.button('Submit').click();
  await expect(page.locator('.outcome.good')).toBeVisible();
  await app.press('PageUp', 'PageUp');
  await app.button('Start writing').click();
  await expect(page).toHaveURL(/#\/zombies\/code/);
});
