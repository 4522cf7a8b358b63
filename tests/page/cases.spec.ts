import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { COMMAND, cases, expect, link, SAMPLE, seeded, test } from './helpers.ts';

/** What the page shows for its game, in the form that the command prints. */
async function expectAnswer({ page, app }, game, output) {
  if (game !== 'zombies') return expect.poll(() => app.id('answer').textContent()).toBe(output);
  const [target, picks] = output.split('\n');
  await expect(app.id('target')).toHaveText(target);
  await app.press('End');
  await expect(page.locator('.log td:nth-child(3)')).toHaveText(picks.split(' '));
}

test('every clean and typed case comes out through the wasm', { tag: '@chrome-109' }, async ({ page, app }) => {
  await page.setViewportSize({ width: 1366, height: 1000 });
  await app.open();
  for (const { game, input, output } of [...cases('answers'), ...cases('typed')]) {
    await app.go(link(game, { in: input, seat: 'watch' }));
    await expectAnswer({ page, app }, game, output);
  }
});

test('a refusal names its cause, and keeps the text and the last good game', async ({ page, app }) => {
  await app.open();
  for (const { game, input, cause } of cases('refused')) {
    await app.go(link(game, { tab: 'input' }));
    await page.getByLabel('Input, typed or pasted').fill(input);
    await app.button('Run').click();
    await expect(app.alert).toContainText(cause);
    await expect(page.getByLabel('Input, typed or pasted')).toHaveValue(input);
    await expect(app.id(game === 'zombies' ? 'target' : 'answer')).toHaveText(
      { duel: /Z 4 -5/, iq: /MING/, zombies: '9' }[game],
    );
  }
});

test('files open in every encoding, chosen or dropped', async ({ page, app }) => {
  const rest = Buffer.from('\r\nX 7 50 40 100\r\nZ 10 50 40 100');
  const utf16 = Buffer.from(`\ufeff${SAMPLE.replace('40', '８')}`, 'utf16le');
  const [gbk, big5] = ['b5da33cce20d0aa3b8', 'b2c433c3440d0aa2b7'].map((hex) =>
    Buffer.concat([Buffer.from(hex, 'hex'), rest]),
  );
  for (const [bytes, title] of [[utf16], [Buffer.from(utf16).swap16()], [gbk, '第3题'], [big5, '第3題']]) {
    await app.open();
    await app.upload(['in.txt', bytes]);
    await expect(app.id('answer')).toHaveText('X 15 54 Z 12 51');
    if (title) await expect(page.locator('.notes')).toContainText(title);
  }
  await app.upload(['a.exe', Buffer.from([77, 90, 0, 0, 1, 2])]);
  await expect(app.alert).toHaveText('a.exe: not a text file');
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'in.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, SAMPLE);
  await expect(app.id('answer')).toHaveText('X 11 10 Z 4 -5');
});

const GAMES = {
  duel: (below) => ({
    in: `${1 + below(200)}\n${['X', 'Z'].map((hero) => `${hero} ${1 + below(19)} ${below(101)} ${below(101)} ${1 + below(100)}`).join('\n')}`,
    rules: ['', 'wall:stop,cells:23', 'divide-first:life', 'divide-first:sum,round:on', 'blows:z-first,last-fight:on'][
      below(5)
    ],
  }),
  iq: (below) => ({
    in: `IQ${Array.from({ length: below(20) }, () => ['IQ', 'IQ', 'ATTACK1', 'DEFEND2', 'DEFEND3'][below(5)]).join('')}`,
    rules: ['', 'overspend:floor', 'play-on:on,order:654321'][below(3)],
  }),
  zombies(below) {
    const n = 1 + below(8);
    return { in: [n, ...Array.from({ length: n * n }, () => below(1001))].join(' '), seat: 'watch' };
  },
};

for (const [game, draw] of Object.entries(GAMES)) {
  test(`${game}: wasm and native agree, back undoes forward, and the link round-trips`, async ({ page, app }, info) => {
    const below = seeded(7);
    // An attribute that has been taken off and put back comes last, so each tag's parts are sorted.
    const shown = async () =>
      (await page.locator('.board').innerHTML()).split('>').map((tag) =>
        tag
          .match(/[^\s"]+("[^"]*")?/g)
          ?.sort()
          .join(' '),
      );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 1366, height: 1000 });
    for (let round = 0; round < 10; round++) {
      const params = draw(below);
      writeFileSync(info.outputPath('rules'), `leitai-rules 1\ngame: ${game}\n${params.rules}`);
      const flags = params.rules ? ['--rules', info.outputPath('rules')] : [];
      await app.open(link(game, params));
      const start = await shown();
      await app.press('ArrowRight');
      await app.at(/ 1 \//);
      expect(await shown()).not.toEqual(start);
      await app.press('ArrowLeft');
      await expect.poll(shown).toEqual(start);
      await expectAnswer(
        { page, app },
        game,
        execFileSync(COMMAND, ['solve', game, ...flags], { input: params.in, encoding: 'utf8', stdio: 'pipe' }),
      );
      await app.press('End', 'ArrowLeft');
      const before = await page.locator('.stage').textContent();
      // The address waits for a lull in the steps, on a timer that fires before this one.
      await app.open(await page.evaluate(() => new Promise((done) => setTimeout(() => done(location.hash), 100))));
      await expect(page.locator('.stage')).toHaveText(before);
    }
  });
}
