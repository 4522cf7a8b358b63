// Browsers that translate, block or take the focus away.
import { readFileSync } from 'node:fs';
import { expect, test } from './helpers.ts';

test('a translator freezes nothing', async ({ page, app }) => {
  await app.open('#/duel?at=7');
  // As Chrome's does: each text that it may translate is swapped for elements of its own.
  const swapped = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const open = texts.filter((text) => text.parentElement.closest('[translate]').getAttribute('translate') === 'yes');
    for (const text of open)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'Übersetzt' }));
    return open.length;
  });
  expect(swapped).toBeGreaterThan(2);
  await expect(app.sentence).toHaveText('Übersetzt');
  await app.press('PageDown');
  await app.at('Step 8 / 40');
  await expect(app.sentence).toContainText('Step 8');
  await expect(page.locator('.duel-stage')).toContainText('100 → 54');
});

test('a blocked worker says so, and the work can be done without it', async ({ page, app }) => {
  await page.addInitScript(() => {
    window.Worker = function Blocked() {
      throw new DOMException('no', 'SecurityError');
    };
  });
  await app.open('#/homework?out=X+11+54+Z+10+51');
  await expect(app.alert).toContainText('background');
  await app.button('Work it out here').click();
  await expect(page.getByRole('heading', { name: 'Turns before the wall' })).toBeVisible();
});

test('the save dialog takes a number at once; a blocked save says so and offers the text', async ({ page, app }) => {
  await app.open('#/duel');
  await app.button('Save').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.type('15010101\n')]);
  expect(download.suggestedFilename()).toBe('15010101.txt');
  await expect(app.button('Save')).toBeFocused();
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new DOMException('no', 'SecurityError');
    };
  });
  await app.press('Enter', 'Enter');
  await expect(app.alert).toContainText('would not save answer.txt');
  await expect(app.button('Copy its text')).toBeVisible();
});

test('a button that goes away leaves the focus close by', async ({ page, app }) => {
  for (const [hash, name] of [
    ['#/zombies?picks=2,1,3', 'Retry move 1'],
    ['#/zombies?tab=rules', 'Watch the proof on this board'],
    ['#/duel?rules=wall:stop', 'Reset'],
    ['#/iq', 'Peek'],
  ]) {
    await app.open(hash);
    await app.button(name).first().press('Enter');
    await expect(app.button(name)).toHaveCount(0);
    await expect(page.locator('main:focus-within'), name).toHaveCount(1);
  }
});

test('the file carries the licence of each library in it, and shows them', async ({ page, app }) => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  await app.open();
  await app.button('Share').click();
  await app.button('Licences').click();
  for (const name of [...Object.keys(dependencies), 'wasm-bindgen', 'rand_pcg', 'Permission is hereby granted'])
    await expect(page.locator('dialog')).toContainText(name);
});
