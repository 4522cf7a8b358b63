// Stored work survives two tabs, a double click and a quick reload.
import { expect, link, PAGE, test } from './helpers.ts';

async function addQuestion(page, question) {
  await page.getByRole('button', { name: 'Add a question' }).click();
  await page.getByRole('textbox', { name: 'The question' }).fill(question);
  await page.getByRole('button', { name: 'Add to the lesson' }).dblclick();
}

const questions = (page) => page.locator('.slide p:nth-child(2)').allTextContents();

test('two tabs add to one lesson, and each sees the other’s work', async ({ page, app, context }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  await addQuestion(page, 'one');
  const other = await context.newPage();
  await other.goto(`${PAGE}#/lessons?edit=1`);
  await addQuestion(other, 'two');
  await expect.poll(() => questions(page)).toEqual(['one', 'two']);
  await addQuestion(page, 'three');
  await expect.poll(() => questions(other)).toEqual(['one', 'two', 'three']);
});

test('a double click removes one question, and every removal can be undone', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('Make a copy that I can change').first().dblclick();
  const all = await questions(page);
  expect(all).toHaveLength(12);
  await app.button('Remove').nth(1).dblclick();
  expect(await questions(page)).toEqual(all.toSpliced(1, 1));
  await app.button('Remove').first().click();
  await app.press('Control+z', 'Control+z');
  await page.reload();
  await expect.poll(() => questions(page)).toEqual(all);
});

test('Teach comes back to a lesson in progress, as it is stored now', async ({ page, app, context }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  await addQuestion(page, 'one');
  await app.button('Try it alone').click();
  await app.press('PageDown');
  await app.nav('IQ game');
  const other = await context.newPage();
  await other.goto(`${PAGE}#/lessons?edit=1`);
  await other.getByRole('button', { name: 'Change' }).click();
  await other.getByRole('textbox', { name: 'The question' }).fill('two');
  await other.getByRole('button', { name: 'Save', exact: true }).click();
  await other.reload();
  await expect.poll(() => questions(other)).toEqual(['two']);
  await page.reload();
  await app.nav('Teach');
  await expect(app.sentence).toHaveText('two');
});

test('one slide that is changed in two tabs stays one, with both changes', async ({ page, app, context }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  for (const question of ['same', 'same']) await addQuestion(page, question);
  const other = await context.newPage();
  await other.goto(`${PAGE}#/lessons?edit=1`);
  for (const tab of [page, other]) await tab.getByRole('button', { name: 'Change' }).first().click();
  await page.getByRole('textbox', { name: 'The question' }).fill('first');
  await other.getByRole('textbox', { name: 'Teacher’s note' }).fill('Noted.');
  await app.button('Save').click();
  await other.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => questions(other)).toEqual(['first', 'same']);
  await app.button('Answer key').click();
  await expect(page.locator('main')).toContainText('Noted.');
});

test('Ctrl+Z in a lesson changes nothing, and a note is put away for the projector', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('Make a copy that I can change').first().click();
  await addQuestion(page, 'last');
  await app.go('#/lessons?mine=1&slide=2');
  await page.getByLabel('Teacher’s note').check();
  await app.button('Present').click();
  await expect(page.getByLabel('Teacher’s note')).not.toBeChecked();
  await app.button('Count hands').click();
  await page.getByLabel('Hands up for A').fill('14');
  await app.press('Control+z', 'Control+z', 'Escape', 'Control+z');
  await expect(page).toHaveURL(/mine=1/);
  await app.go('#/lessons?edit=1');
  expect((await questions(page)).at(-1)).toBe('last');
});

test('a deleted lesson and a deleted slide wait in the bin over a reload', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  for (const question of ['one', 'two']) await addQuestion(page, question);
  await app.button('Remove').first().click();
  await app.button('All lessons').click();
  await app.button('Delete').click();
  await app.open('#/teach?bin=1');
  for (const kind of ['A lesson', 'A slide']) await page.locator('li', { hasText: kind }).getByRole('button').click();
  await app.go('#/lessons?edit=1');
  expect(await questions(page)).toEqual(['one', 'two']);
});

test('a prediction that is typed but not sent counts at the next step', async ({ page, app }) => {
  await app.open('#/duel?at=7&predict=1');
  await page.getByLabel('Your guess').fill('51');
  await app.button('One step forward').click();
  await expect(page.locator('.outcome')).toHaveText('Yes: 51.');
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
  await expect.poll(() => page.locator('canvas').last().evaluate(isPainted)).toBe(255);
  // The thirty boards are 60 MB.
  expect(await page.evaluate(() => memory.buffer.byteLength)).toBeLessThan(20e6);
});
