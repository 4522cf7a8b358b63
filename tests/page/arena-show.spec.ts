// The arena's show, walked through by clicker.
import { download } from './class.ts';
import { expect, test } from './helpers.ts';

const bot = (name, body) =>
  `// bot: ${name}\n#include "arena.h"\nint choose(int turn, int mine, int theirs, int their_last) {\n  ${body}\n}\n`;

/** Rush beats Saver, Saver beats Wall, and Wall beats Rush, in every game. Dozer loses to all three. */
const BOTS = {
  '1001/bot.c': bot('Rush', 'return mine ? ATTACK1 : IQ;'),
  '1002/bot.c': bot('Saver', 'return mine == 3 ? ATTACK3 : IQ;'),
  '1003/bot.c': bot('Wall', 'return mine >= 2 ? ATTACK2 : theirs ? DEFEND1 : IQ;'),
  '1004/bot.c': bot('<i>Dozer', 'return turn == 9 ? NONE : IQ;'),
};

test('a clicker takes the room from the table to the lesson, and nothing is told early', {
  tag: '@chrome-109',
}, async ({ page, app }) => {
  await app.open('#/arena');
  await app.upload(
    ['all.zip', download(BOTS)],
    ['名册.csv', '学号,姓名\n1001,甲同学\n1002,乙同学\n1003,丙同学\n1004,丁同学\n'],
  );
  await app.id('run').click();
  const show = app.id('show');
  const expectSlide = (kind) => expect(show).toHaveAttribute('data-slide', kind);
  const pressOnTo = async (kind) => {
    while ((await show.getAttribute('data-slide')) !== kind) {
      expect(await show.textContent()).not.toMatch(/同学|100\d/);
      await app.press('PageDown');
    }
  };
  await expect(show).toContainText('4 bots · 6 matches');
  await app.pauseClock();

  await app.press(' ');
  await expect(show.locator('.entrant')).toHaveText(['<i>Dozer']);
  await show.locator('h2').click();
  await expect(show.locator('.entrant')).toHaveCount(1);
  await page.clock.fastForward(2000);
  await expect(show.locator('.entrant')).toHaveCount(2);
  await app.press('PageUp');
  await expect(show.locator('.entrant')).toHaveCount(1);

  await pressOnTo('bracket');
  await expect(show.locator('.entrant')).toHaveCount(4);
  await app.press('PageDown');
  await expect(show).toContainText('Both start with no energy.');
  await app.press('PageDown');
  await expect(show).toContainText('wins the game');
  await app.press('PageDown');
  await expect(show).toContainText(/(30 : 0|0 : 30).*Rush goes on!/);

  await pressOnTo('final');
  const told = show.locator('.game-strip .taken');
  await expect(told).toHaveCount(0);
  await app.press('PageDown');
  await expect(told).toHaveCount(1);
  await app.press('.');
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await told.count()).toBeGreaterThan(1);

  await pressOnTo('champion');
  await expect(show).not.toContainText('Rush');
  await app.press('PageDown');
  await expect(show.locator('.champions-name')).toHaveText('Rush');
  await page.clock.resume();
  await pressOnTo('circle');
  await expect(show.locator('.entrant')).toHaveText(['Rush', 'Saver', 'Wall']);
  await pressOnTo('beatable');
  await expect(show).toContainText(/One bot beat Rush.*30 won.*Rush always plays/);
  await pressOnTo('lesson');
  await app.press('PageUp');
  await expectSlide('challenge');
  await expect(show).toContainText('Challenger’s ATTACK1 beats');
  await app.press('PageDown', 'PageDown');
  await expect(app.id('standing')).toHaveCount(4);
});
