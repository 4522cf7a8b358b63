// What release 804e05c wrote, with what it showed for each. All of it must open the same way in every later release.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './helpers.ts';

const {
  games,
  rules,
  lesson,
  dealt,
  large,
  localStorage: stored,
} = JSON.parse(readFileSync('tests/released/page/version-1.json', 'utf8'));

async function expectShown({ page, app }, { position, tab, ...texts }) {
  await expect.poll(async () => (await app.id('position').textContent()).match(/\d+/g).join(' / ')).toBe(position);
  await expect(page.locator('[aria-selected=true]')).toHaveId(tab.replace('explore', 'rules'));
  for (const [id, text] of Object.entries(texts)) await expect.poll(() => app.id(id).textContent(), id).toBe(text);
  await expect(app.alert).toHaveCount(0);
}

/** Every word of the lesson is in its key, with the answers that the release gave. */
async function expectWholeKey({ page }) {
  const { title, slides } = JSON.parse(lesson.file);
  await expect(page.locator('h1')).toContainText(title);
  await expect(page.locator('.exercise')).toHaveCount(slides.length);
  for (const [i, { question, reason, note }] of slides.entries()) {
    const exercise = page.locator('.exercise').nth(i);
    for (const text of [question, reason, note]) await expect(exercise).toContainText(text);
    const [outcome = ''] = await exercise.locator('.outcome').allTextContents();
    expect(outcome.match(/-?\d+|IQ|[A-Z]{6}\d/g) ?? []).toEqual(lesson.answers[i]);
  }
}

test('links and saved games', async ({ page, app }) => {
  for (const { link, file, shows } of games) {
    await app.open(link);
    await expectShown({ page, app }, shows);
    await app.go('#/lessons');
    await app.upload(['game.json', file]);
    await expectShown({ page, app }, shows);
  }
});

test('rules files', async ({ page, app }) => {
  for (const { link, file, shows } of rules) {
    await app.open(link);
    await app.upload(['rules.txt', file]);
    await expectShown({ page, app }, shows);
  }
});

test('a lesson as a link and as a file', async ({ page, app }) => {
  await app.open(`${lesson.link}&view=key`);
  await expectWholeKey({ page });
  await app.open('#/duel');
  await app.upload(['lesson.json', lesson.file]);
  await app.at(/1 \/ 12/);
  await app.go(`${new URL(page.url()).hash}&view=key`);
  await expectWholeKey({ page });
});

test('the stored lesson and settings', async ({ page, app }) => {
  await app.open();
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await app.open('#/lessons');
  await expect(page.locator('html[lang=zh-Hant][data-theme=dark]')).toHaveCount(1);
  await page.locator('.tools select').selectOption('en');
  expect(JSON.parse((await app.download('Save with my notes')).bytes)).toEqual(JSON.parse(lesson.file));
  await app.button('Answer key').last().click();
  await expectWholeKey({ page });
  await app.button('Share').click();
  await expect(page.getByLabel('Where students open Leitai')).toHaveValue(stored['leitai:class-address']);
});

test('a large input in IndexedDB', async ({ page, app }) => {
  await app.open();
  const put = (key) =>
    new Promise((done) => {
      const opening = indexedDB.open('keyval-store');
      opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
      opening.onsuccess = () => {
        const writing = opening.result.transaction('keyval', 'readwrite');
        writing.objectStore('keyval').put(`230\n${`${'7 '.repeat(229)}900\n`.repeat(230)}`, key);
        writing.oncomplete = () => done();
      };
    });
  await page.evaluate(put, large.key);
  await app.open(large.link);
  await expectShown({ page, app }, large.shows);
});

test('dealt inputs', async ({ page, app }) => {
  for (const { link, inputs } of dealt) {
    await app.open(link);
    await page.getByLabel('Student numbers').fill('15010101\nB10901001');
    const files = Object.entries(unzipSync((await app.download('Download everyone’s inputs')).bytes));
    expect(Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual(inputs);
  }
});
