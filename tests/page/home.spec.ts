import { expect, LANGUAGES, SAMPLE, test } from './helpers.ts';

const pictures = (page) => page.locator('.demo').evaluateAll((all) => all.map((demo) => demo.innerHTML));

test('the bare address is home, whose pictures move until they are stopped', async ({ page, app }) => {
  await page.clock.install();
  await app.open('');
  await expect(page.locator('h1')).toContainText('programming problems');
  const hrefs = await page
    .locator('.problem-card')
    .first()
    .locator('a.button')
    .evaluateAll((all) => all.map(({ hash }) => hash));
  expect(hrefs).toEqual(['#/duel?level=1&v=1', '#/duel/problem', '#/duel/code']);
  await expect(page.locator('.demo .drawing > svg[role]')).toHaveCount(3);
  const first = await pictures(page);
  for (const [i, picture] of first.entries())
    await expect.poll(async () => (await pictures(page))[i]).not.toBe(picture);
  await app.button('Stop the pictures').click();
  const stopped = await pictures(page);
  await page.clock.runFor(5000);
  expect(await pictures(page)).toEqual(stopped);
  await page.getByRole('link', { name: 'Play' }).last().click();
  await expect(app.id('pick-1')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.demo')).toHaveCount(3);
});

test('with reduced motion, home stands still', async ({ page, app }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('#/');
  await expect(page.locator('.demo .drawing > svg[role]')).toHaveCount(3);
  const first = await pictures(page);
  await page.clock.runFor(5000);
  expect(await pictures(page)).toEqual(first);
});

test('a link with no route but a game’s parameters is the duel’s, and a dropped input finds its game', async ({
  page,
  app,
}) => {
  await app.open('#/?at=20');
  await app.at('Step 20 / 40');
  for (const [input, route] of [
    [SAMPLE, 'duel'],
    ['IQIQ', 'iq'],
    ['2 1 2 3 4', 'zombies'],
  ]) {
    await app.go('#/?lang=en');
    await app.upload(['in.txt', input]);
    await expect(page).toHaveURL(new RegExp(`#/${route}\\?in=`));
  }
  await app.go('#/');
  await app.upload(['notes.txt', '1 ? !']);
  await expect(app.alert).toContainText('notes.txt');
});

test('a problem folds its spoilers, on paper too, and its sample plays', async ({ page, app }) => {
  await app.open('#/duel/problem');
  await expect(page.locator('.samples pre')).toHaveText([SAMPLE, 'X 11 10\nZ 4 -5']);
  await expect(page.getByText('bounces off it')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.open-points, a:visible, button:visible').filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await page.getByText('Spoiler').click();
  await expect(page.getByText('bounces off it')).toBeVisible();
  await app.nav('Watch the sample');
  await app.at('Step 2 / 40');
  for (const lang of LANGUAGES) {
    await app.go(`#/zombies/problem?lang=${lang}`);
    await expect(page.locator('.part-functions tbody tr, .part-limits tbody tr')).toHaveCount(8);
  }
});

test('a file:// link has no QR code until the class has an address', async ({ page, app }) => {
  await app.open('#/');
  await app.button('Share').click();
  await expect(page.getByLabel('Link to what is on screen')).toHaveValue(/^file:/);
  await expect(page.locator('.qr')).toHaveCount(0);
  await page.getByLabel('Where students open Leitai').fill('10.0.0.1/leitai.html');
  await expect(page.locator('.qr')).toBeVisible();
});
