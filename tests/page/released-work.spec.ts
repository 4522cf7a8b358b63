// The work that release ed9dd07 saved and stored, with what it showed for each. All of it must open whole.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { test } from './code.ts';
import { expect } from './helpers.ts';

const pinned = (name) => JSON.parse(readFileSync(`tests/released/page/${name}.json`, 'utf8'));

/** Leaves in the browser what the release left there. */
async function restoreStorage({ page, app }, stored) {
  await app.open('#/');
  await page.evaluate(async (json) => {
    // IndexedDB can hold a Map, which the pinned JSON spells out.
    const { local, indexed } = JSON.parse(json, (_, value) => (value?.mapEntries ? new Map(value.mapEntries) : value));
    Object.assign(localStorage, local);
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction('keyval', 'readwrite');
    for (const [key, value] of Object.entries(indexed)) writing.objectStore('keyval').put(value, key);
    await new Promise((written) => (writing.oncomplete = written));
  }, JSON.stringify(stored));
}

const answerKey = (page) => page.locator('h1, .exercise').allTextContents();

/** Each row of a class's marks, and what they were marked against. */
const marks = (page) =>
  page.locator('main').evaluate((main) => ({
    rows: [...main.querySelectorAll('[data-testid=student-row]')].map((row) => {
      const [score, comment] = row.querySelectorAll('input:not([type=radio])');
      return {
        student: row.querySelector('th').firstChild.textContent,
        verdict: row.dataset.verdict ?? null,
        file: row.querySelector('label:has(:checked), .file')?.title ?? null,
        score: score.placeholder,
        teachersScore: score.value,
        comment: comment.value,
        asksAboutScore: !!row.querySelector('.differences'),
      };
    }),
    input: main.querySelector('.in-use')?.textContent ?? null,
    leftOut: [...main.querySelectorAll('.file-list li')].map((item) => item.firstChild.textContent),
  }));

/** The fields of Hand out, and the inputs that they deal. */
async function handOut({ page, app }) {
  await app.go(`#/homework?${new URLSearchParams({ ...app.params(), mode: 'out' })}`);
  const fields = {};
  for (const label of ['Title', 'Student numbers', 'Class seed'])
    fields[label] = await page.getByLabel(label).inputValue();
  const dealt = Object.entries(unzipSync((await app.download('Download everyone’s inputs')).bytes));
  const inputs = dealt.filter(([name]) => name.endsWith('in.txt')).map(([name, bytes]) => [name, strFromU8(bytes)]);
  return { fields, inputs: Object.fromEntries(inputs) };
}

test('lessons of formats 2 and 3, as files and as stored', async ({ page, app }) => {
  const { lessons, removed, stored } = pinned('lessons');
  for (const { file, shows } of lessons) {
    await app.open('#/lessons');
    await app.upload(['lesson.json', file]);
    await expect(page).toHaveURL(/lessons\?./);
    await app.go(`${new URL(page.url()).hash}&view=key`);
    await expect.poll(() => answerKey(page)).toEqual(shows);
  }

  await app.forget();
  await restoreStorage({ page, app }, stored);
  await app.open('#/teach?bin=1');
  await page.locator('li', { hasText: removed }).getByRole('button').click();
  for (const { file, shows } of lessons) {
    await app.go('#/lessons');
    const card = page.locator('.card', { has: page.locator('h3', { hasText: JSON.parse(file).title }) });
    const [saved] = await Promise.all([page.waitForEvent('download'), card.getByText('Save with my notes').click()]);
    expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toEqual(JSON.parse(file));
    await card.getByText('Answer key').click();
    await expect.poll(() => answerKey(page)).toEqual(shows);
  }
});

test('Code’s drafts, with their files’ names and encodings, and their earlier versions', async ({
  page,
  app,
  code,
}) => {
  const { games, stored } = pinned('drafts');
  await restoreStorage({ page, app }, stored);
  for (const { game, language, drafts, versions } of games) {
    await app.open(`#/${game}/code`);
    await expect(code.language).toHaveValue(language);
    for (const { language, text, savedAs, savedHex } of drafts) {
      await code.language.selectOption(language);
      await code.shows(text);
      expect(await app.download('Save')).toEqual({ name: savedAs, bytes: Buffer.from(savedHex, 'hex') });
    }
    await app.button('Versions').click();
    await expect(page.locator('.version pre')).toHaveText(versions);
  }
});

test('an assignment’s file', async ({ page, app }) => {
  const { file, shows } = pinned('assignment');
  await app.open('#/');
  await app.upload(['assignment.json', file]);
  const { game, ...settings } = JSON.parse(file).params;
  await expect.poll(app.params).toMatchObject(settings);
  expect(await handOut({ page, app })).toEqual(shows);
});

for (const { about, link, file, stored, shows } of pinned('classes')) {
  async function expectWholeClass({ page, app }) {
    await expect.poll(() => marks(page)).toEqual(shows);
    await expect(page.getByLabel('Student numbers')).toHaveValue(JSON.parse(file).roster);
    await app.nav('Teach');
    const backup = Object.entries(unzipSync((await app.download('Back up everything')).bytes));
    const held = (...kinds) =>
      backup.filter(([name]) => kinds.includes(name.split('/')[0])).map(([, bytes]) => JSON.parse(strFromU8(bytes)));
    const { params, prefers, exact, files } = JSON.parse(file);
    const contents = (all) => all.map(({ path, modified, text }) => [path, modified, text]).sort();
    expect(held('assignment').map(({ params, prefers, exact }) => ({ params, prefers, exact }))).toEqual([
      { params, prefers, exact },
    ]);
    expect(contents(held('hand-ins', 'tests').flatMap(Object.values))).toEqual(contents(files));
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('leitai:class:');
  }

  test(`a saved class: ${about}`, async ({ page, app }) => {
    await app.open('#/');
    await app.upload(['marks.json', file]);
    await expectWholeClass({ page, app });
  });

  test(`a stored class: ${about}`, async ({ page, app }) => {
    await restoreStorage({ page, app }, stored);
    await app.open(link);
    await expectWholeClass({ page, app });
  });
}
