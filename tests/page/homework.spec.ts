import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { COMMAND, expect, SAMPLE, test } from './helpers.ts';

const TURNED = 'X 11 54\nZ 10 51\n';

test('a student learns why, and watches where it goes wrong', async ({ page, app }) => {
  await app.open('#/homework?mode=one');
  await page.getByLabel('What the program printed').fill(TURNED);
  await app.button('Check').click();
  await expect(page.getByRole('heading', { name: 'Turns before the wall' })).toBeVisible();
  await app.button('See the first difference, in step 5').click();
  await app.at('Step 5 / 40');
  await expect(page.locator('.stage')).toContainText('Your program: Turns before the wall');
  await page.goBack();
  await app.upload(['15010101.txt', 'X 1 1\nZ 1 1']);
  await expect(page.getByText('cannot tell yet')).toBeVisible();
  await page.getByLabel('What the program printed').fill('X 8 100 Z 12 100\nX 9 100 Z 15 100');
  await app.button('Check').click();
  await expect(page.getByText('Step 2 (line 2) is the first wrong one')).toBeVisible();

  await app.go('#/homework?game=iq&in=IQIQATTACK1ATTACK1&out=IQDEFEND1DEFEND2%0AHONG');
  await expect(page.locator('.verdict')).toHaveText('Another interpretation');
  await app.go('#/homework?game=iq&in=IQIQATTACK1ATTACK1&out=IQDEFEND1DEFEND2%0AHONG&strict=1');
  await expect(page.locator('.verdict')).toHaveText('Wrong');
});

test('a class of 500 is marked from a zip, and every bad file gets its own row', async ({ page, app }) => {
  const files = { 'class/in.txt': strToU8(SAMPLE.replace('40', '39')), '__MACOSX/class/._in.txt': new Uint8Array(4) };
  for (let i = 0; i < 500; i++)
    files[`class/${15010000 + i}.txt`] = strToU8(i % 5 ? 'X 10 10\nZ 4 -5' : 'X 11 10\nZ 4 -5');
  Object.assign(files, {
    'class/15010001.txt': new Uint8Array(0),
    'class/15010002.txt': new Uint8Array(9),
    'class/15010003.txt': new Uint8Array(2 ** 21),
  });
  await app.open('#/homework');
  await app.upload(['class.zip', zipSync(files)], ['=<img src=x onerror=alert(1)>.txt', '?']);
  await expect(page.getByText('Right: 397 · Wrong: 100 · Unreadable: 4')).toBeVisible();
  await expect(page.locator('.groups button').first()).toHaveText('One step too many100');
  await page.getByLabel('Student numbers').fill('15010000 王芳\n15019999 李雷');
  await expect(page.locator('[data-student="15019999"]')).toContainText('李雷Missing');
  const csv = String((await app.download('Save as CSV')).bytes);
  expect(csv).toMatch(/^\ufeffStudent,/);
  for (const part of [
    ',Unreadable,,empty',
    ',Unreadable,,This is not a text file',
    ',Unreadable,,The file is too large',
    ',Wrong,0,One step too many',
    "\r\n'=<img",
  ])
    expect(csv).toContain(part);
  await app.button('15010000 王芳').click();
  await app.button(/^See the first difference/).click();
  await app.at('Step 40 / 40');
  await page.goBack();
  await expect(page.getByRole('heading', { name: '15010000 王芳' })).toBeVisible();
});

test('the page and the command deal the same inputs, and make the same sets and header', async ({
  page,
  app,
}, info) => {
  const command = (args, input) => execFileSync(COMMAND, args, { input, encoding: 'utf8', stdio: 'pipe' });
  await app.open('#/homework?mode=class&seed=abc&cases=1');
  await page.getByLabel('Student numbers').fill('101\n102');
  const dealt = unzipSync((await app.download('Download everyone’s inputs')).bytes);
  command(['deal', 'duel', '--roster', '-', '--class-seed', 'abc', '--out', info.outputPath('dealt')], '101');
  expect(strFromU8(dealt['101/in.txt'])).toBe(readFileSync(info.outputPath('dealt/101/in.txt'), 'utf8'));
  const answer = command(['solve', 'duel'], dealt['101/in.txt']);
  await app.upload(['101.txt', answer], ['102.txt', answer]);
  await expect(page.getByText('Right: 1 · Wrong: 1')).toBeVisible();

  for (const game of ['duel', 'iq', 'zombies']) {
    await app.go(`#/homework?game=${game}&mode=tests`);
    const set = unzipSync((await app.download('Download the set')).bytes);
    command(['tests', game, '--out', info.outputPath(game)]);
    for (const [name, bytes] of Object.entries(set))
      expect(readFileSync(info.outputPath(game, name)).equals(bytes), name).toBe(true);
    expect(Object.keys(set)).toHaveLength(game === 'zombies' ? 24 : 40);
  }
  expect(String((await app.download('Download lib1859.h')).bytes)).toBe(command(['header']));
});

test('a link from the command replays the failure', async ({ app }, info) => {
  writeFileSync(info.outputPath('1.txt'), TURNED);
  const { stdout } = spawnSync(COMMAND, ['check', 'duel', '-', info.outputPath('1.txt'), '--json', '--page', ''], {
    input: SAMPLE,
  });
  await app.open(JSON.parse(stdout)[0].link);
  await expect(app.sentence).toContainText('Step 5: Z bounces off the wall: 18, 19, 18.');
  await expect(app.button('See the first difference, in step 5')).toBeVisible();
});
