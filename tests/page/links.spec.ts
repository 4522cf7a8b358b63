import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { expect, link, PAGE, SAMPLE, test } from './helpers.ts';

const packed = (text) => deflateSync(text).toString('base64url');
const board = (n) => `${n}\n${`${'123 '.repeat(n - 1)}9\n`.repeat(n)}`;

// Version 1. These must open the same way in every release.
const LINKS = [
  [`#/duel?in=${encodeURIComponent(SAMPLE)}&at=20&lang=zh-Hans`, 'position', /20 \/ 40/],
  ['#/duel?in=1+X+1+0+0+1+Z+2+0+0+1+7+X+7+50+40+100+Z+10+50+40+100&case=2&at=3&v=1', 'position', /3 \/ 7/],
  ['#/duel?rules=wall:turn-first&vs=&at=8&phase=fight&tab=rules&v=1', 'answer', 'X 11 54 Z 10 51'],
  ['#/iq?in.z=eJzzDHQMCXF09jb0hDEAMM0FBw&v=1', 'answer', 'IQDEFEND1IQIQ HONG'],
  ['#/iq?in=IQIQ&opponent=solver&seed=5&v=1', 'answer', 'IQATTACK1 MING'],
  ['#/zombies?in=3%0A4%202%201%0A3%201%202%0A5%203%201&picks=2,1&seat=billy', 'score-you', '7'],
  ['#/zombies?n=1000&seed=7', 'target', '21911'],
  ['#/zombies?n=8&seed=4&kind=digits&edits=1.2.50&bot=row&seat=watch&at=8&totals=1&v=1', 'score-you', '60'],
  ['#/lessons?lesson=iq&slide=3&stage=1&v=1', 'position', /3 \/ 8/],
];

test('example links keep working', async ({ app }) => {
  for (const [hash, id, text] of LINKS) {
    await app.open(hash);
    await expect(app.id(id), hash).toHaveText(text);
    await expect(app.alert).toHaveCount(0);
  }
});

test('a damaged link gets a message, and a game to go on with', async ({ page, app }) => {
  const whole = packed(board(30));
  for (const [hash, says] of [
    [`#/zombies?in.z=${whole.slice(0, -9)}`, 'damaged'],
    [`#/zombies?in.z=${whole.slice(0, -3)}AAA`, 'damaged'],
    [`#/zombies?in.z=${packed('1 '.repeat(2 ** 24))}`, 'over the limit of 1 MiB'],
    ['#/duel?v=2', 'newer'],
    ['#/duel?at=-1', 'at must be'],
    ['#/duel?in=40%ZZ', 'not a number'],
    ['#/duel?rules=wall:melt', 'wall cannot be'],
    ['#/zombies?picks=1,1', 'already taken'],
    ['#/zombies?n=4294967299', 'N must be'],
    ['#/zombies?stored=1-2', 'not stored'],
    ['#/chess', 'no page'],
  ]) {
    await app.open(hash);
    await expect(app.alert).toContainText(says);
    await expect(hash === '#/chess' ? page.locator('.problem-cards') : app.id('position')).toBeVisible();
  }
});

test('a refused link opens the game that it names, with its input to mend until a good link follows', async ({
  page,
  app,
}) => {
  await app.open('#/zombies?in.z=AAAA');
  await app.at('Move 0 / 3');
  await app.go(link('duel', { in: '40 X 7' }));
  await app.tab('Input');
  await expect(page.locator('textarea')).toHaveValue('40 X 7');
  await app.go('#/duel?tab=input&at=2');
  await expect(page.locator('textarea')).toHaveValue(SAMPLE);
});

test('a large board survives a reload that comes before it is stored', async ({ page, app }) => {
  await app.open('#/zombies');
  await page.evaluate(() => {
    indexedDB.open = () => ({});
  });
  await app.upload(['big.txt', board(1000)]);
  await app.at('Move 0 / 1000');
  await page.reload();
  await app.at('Move 0 / 1000');
});

test('Back and Forward lose nothing, and stepping adds no history', async ({ page, app }) => {
  await app.open('#/zombies');
  await app.id('pick-2').click();
  await app.nav('19-cell duel');
  const entries = await page.evaluate(() => history.length);
  await app.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.goBack();
  await app.at('Move 2 / 3');
  await page.goBack();
  await app.at('Move 0 / 3');
  await page.goForward();
  await page.goForward();
  await app.at('Step 3 / 40');
});

test('a flood of steps stays under the limit of Safari, and survives a reload', async ({ page, app }) => {
  await app.open(link('duel', { in: '999 X 2 3 4 100 Z 13 5 2 100' }));
  const writes = await page.evaluate(() => {
    const start = performance.now();
    performance.now = () => start;
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => ++count && replace(...args);
    for (let i = 0; i < 300; i++) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    return count;
  });
  expect(writes).toBeLessThan(100);
  await page.reload();
  await app.at('Step 300 / 999');
});

test('a write that was waiting does not undo a link followed meanwhile', async ({ page, app }) => {
  await app.open('#/duel');
  await page.evaluate(() => {
    // The timers are held back, and fall due between the change of address and its event.
    const [{ setTimeout }, waiting, start] = [window, [], performance.now()];
    performance.now = () => start;
    window.setTimeout = (callback) => -waiting.push(callback);
    for (let i = 0; i < 20; i++) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    window.setTimeout = setTimeout;
    performance.now = () => start + 100;
    location.hash = '#/iq?at=3';
    for (const callback of waiting) callback();
    delete performance.now;
  });
  await app.at('Turn 3 / 8');
});

test('a throwing history and blocked storage do no harm', async ({ page, app }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('no', 'SecurityError');
    };
    history.pushState = history.replaceState = refuse;
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await app.open('#/duel');
  await app.press('ArrowRight', 'ArrowRight', 'd');
  await expect.poll(() => app.params().at).toBe('2');
  await page.reload();
  await app.at('Step 2 / 40');
  await app.nav('Zombie grid');
  await app.upload(['big.txt', board(300)]);
  await expect(app.alert).toContainText('would not store');
  await app.at('Move 0 / 300');
});

test('a board too large for a link survives a reload, and travels as a file', async ({ page, app }) => {
  await app.open('#/zombies');
  await app.upload(['big.txt', board(1000)]);
  await page.getByLabel('Number, 1 to 1000').fill('7');
  await app.press('Enter');
  await app.at('Move 2 / 1000');
  expect(page.url().length).toBeLessThan(300);
  await page.reload();
  await app.at('Move 2 / 1000');
  await app.nav('IQ game');
  await page.reload();
  await app.nav('Zombie grid');
  await app.at('Move 2 / 1000');
  await app.button('Share').click();
  const { name, bytes } = await app.download('Save the game');
  await app.open('#/duel');
  await app.upload([name, bytes]);
  await app.at('Move 2 / 1000');
  await app.upload(['old.json', '{"format":"leitai-game","version":1,"game":"duel","params":{"at":"8"}}']);
  await app.at('Step 8 / 40');
});

test('Share gives a link and QR code for the class, a picture and the log', async ({ page, app }) => {
  await app.open('#/duel?at=20');
  await app.button('Share').click();
  await page.getByLabel('Where students open Leitai').fill('https://school.example/cs/leitai.html');
  const shared = 'https://school.example/cs/leitai.html#/duel?at=20&v=1';
  await expect(page.getByLabel('Link to what is on screen')).toHaveValue(shared);
  const pixelsOf = (png) =>
    page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(300, 300).getContext('2d');
        context.drawImage(image, 0, 0, 300, 300);
        return [...context.getImageData(0, 0, 300, 300).data];
      },
      [...png],
    );
  expect(jsQR(Uint8ClampedArray.from(await pixelsOf(await page.locator('.qr').screenshot())), 300, 300).data).toBe(
    shared,
  );
  // The picture has X's red in it, so it kept its styles.
  expect(String(await pixelsOf((await app.download('Save the picture')).bytes))).toContain('185,54,32,255');
  const log = String((await app.download('Save the steps as a table')).bytes).split('\r\n');
  expect([log[0], log[40]]).toEqual([
    '\ufeffStep,X cell,X faces,X life,Z cell,Z faces,Z life,Event',
    '40,11,→,10,4,,-5,',
  ]);
  await page.getByLabel('Paste a link').fill('file:///E:/leitai.html#/iq?at=5');
  await app.button('Open').click();
  await app.at('Turn 5 / 8');
});

test('hosted under a sub-path it asks for nothing more, and embeds', async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('content-type', 'text/html');
    response.end(
      request.url === '/frame'
        ? '<link rel="icon" href="data:,"><iframe width="1000" height="600" sandbox="allow-scripts" src="/a/b/#/iq?embed=1"></iframe>'
        : readFileSync('dist/index.html'),
    );
  });
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const requests = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(`${origin}/a/b/#/zombies?tab=rules`);
  await page.getByText('Trying every game').click();
  await expect(page.getByText('the greedy gives 9')).toBeVisible();
  expect([asked, requests]).toEqual([['/a/b/'], [`${origin}/a/b/`]]);

  await page.goto(`${origin}/frame`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'To the end' }).click();
  await expect(frame.getByTestId('position')).toHaveText('Turn 8 / 8');
  await expect(frame.getByRole('banner')).toHaveCount(0);
  server.close();
});

test('on a first visit, what is done before the core has started is not lost', async ({ page, app }) => {
  await page.addInitScript(() => {
    if (location.protocol === 'file:') sessionStorage.clear();
    const { instantiate } = WebAssembly;
    const allowed = new Promise((resolve) => (window.allowWasm = resolve));
    WebAssembly.instantiate = (...args) => allowed.then(() => instantiate(...args));
  });
  for (const [act, position] of [
    [() => page.locator('.sections a').first().click(), 'Step 0 / 40'],
    [() => page.evaluate(() => (location.hash = '#/iq?at=3')), 'Turn 3 / 8'],
    [
      () =>
        page
          .getByTestId('file')
          .setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer: Buffer.from('7 X 2 3 4 100 Z 13 5 2 100') }),
      'Step 0 / 7',
    ],
  ]) {
    await app.open('');
    await act();
    await page.evaluate(() => allowWasm());
    await app.at(position);
  }
});

test('the source page, and a browser without WebAssembly, explain themselves', async ({ page }) => {
  await page.goto(pathToFileURL('index.html').href);
  await expect(page.getByText('This is the source of the page')).toContainText('npm start');
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
});
