// Stored work survives two tabs, a double click and a quick reload.
import { expect, link, PAGE, test } from './helpers.ts';

async function addMoment(page, question) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByText('Add this moment to my lesson').click();
  await page.getByRole('textbox', { name: 'Question' }).fill(question);
  await page.getByRole('button', { name: 'Add', exact: true }).dblclick();
  await expect(page.getByText('Added.')).toBeVisible();
}

const questions = (page) =>
  page.getByRole('textbox', { name: 'Question' }).evaluateAll((boxes) => boxes.map(({ value }) => value));

test('two tabs add to one lesson, and each sees the other’s work', async ({ page, app, context }) => {
  await app.open('#/duel');
  const other = await context.newPage();
  await other.goto(`${PAGE}#/iq`);
  await addMoment(page, 'one');
  await addMoment(other, 'two');
  await app.nav('Lessons');
  await addMoment(other, 'three');
  await expect.poll(() => questions(page)).toEqual(['one', 'two', 'three']);
});

test('a double click removes one question, and every removal can be undone', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('Copy into my lesson').first().dblclick();
  const all = await questions(page);
  expect(all).toHaveLength(8);
  await app.button('Remove').nth(1).dblclick();
  expect(await questions(page)).toEqual(all.toSpliced(1, 1));
  await app.button('Remove').first().click();
  await app.press('Control+z', 'Control+z');
  await page.reload();
  await expect.poll(() => questions(page)).toEqual(all);
});

test('Lessons comes back to a lesson in progress, but never to a stale copy', async ({ page, app }) => {
  await app.open('#/duel');
  await addMoment(page, 'one');
  await app.nav('Lessons');
  await app.button('Start').last().click();
  await app.nav('IQ game');
  await app.nav('Lessons');
  await app.at('Question 1 / 1');
  await app.nav('IQ game');
  await addMoment(page, 'two');
  await page.reload();
  await app.nav('Lessons');
  await expect.poll(() => questions(page)).toEqual(['one', 'two']);
});

test('a prediction that is typed but not sent counts at Reveal', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel&slide=4');
  await page.getByLabel('Your prediction').fill('51');
  await app.button('Reveal').click();
  await expect(page.locator('.outcome')).toHaveText('51 is right.');
});

test('a board too large for the tab’s own storage survives a reload the moment that it shows', async ({
  page,
  app,
}) => {
  await app.open('#/zombies');
  await page.evaluate(() => {
    const shows = () => document.querySelector('[data-testid=position]').textContent.includes('1500');
    new MutationObserver(() => shows() && location.reload()).observe(document.body, { childList: true, subtree: true });
  });
  await Promise.all([
    page.waitForEvent('load'),
    app.upload(['big.txt', `1500\n${`${'123 '.repeat(1499)}9\n`.repeat(1500)}`]),
  ]);
  await app.at('Move 0 / 1500');
});

test('an answer key and a worksheet of large boards hold only a few at a time', async ({ page, app }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.memory = made.instance.exports.memory;
      return made;
    };
  });
  const slides = Array.from({ length: 30 }, (_, i) => ({
    game: 'zombies',
    params: { n: '1000', seed: `${i}` },
    ask: 'margin',
  }));
  const data = JSON.stringify({ title: '', slides, version: 1, format: 'leitai-lesson' });
  await app.open(link('lessons', { data, view: 'key' }));
  await expect(page.locator('.outcome')).toHaveCount(30);
  await app.button('Worksheet').click();
  const isPainted = (canvas) => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
  await expect.poll(() => page.locator('canvas').last().evaluate(isPainted), { timeout: 30_000 }).toBe(255);
  // The thirty boards are 60 MB.
  expect(await page.evaluate(() => memory.buffer.byteLength)).toBeLessThan(20e6);
});
