// The arena as an assignment: a class's bots in, a table and marks out.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { download, expectVerdicts, rowOf, unzipPackage } from './class.ts';
import { expect, test } from './helpers.ts';

const bot = (body, name = '') =>
  `// bot: ${name}\n#include <stdlib.h>\n#include "arena.h"\nint choose(int turn, int mine, int theirs, int their_last) {\n  ${body}\n}\n`;
const [HITS, SAVES, GUESSES] = [
  'return mine ? ATTACK1 : IQ;',
  'return IQ;',
  'return mine && rand() % 2 ? ATTACK1 : rand() % 2 ? IQ : DEFEND1;',
];
const LIST = '学号,姓名\n1001,甲同学\n1002,乙同学\n1003,丙同学\n1004,丁同学\n1005,戊同学\n';

const scoreOf = (page, student) => rowOf(page, student).getByLabel(/^Score/);

async function tableOn(app) {
  await app.id('standing').first().waitFor();
  const rows = await app
    .id('standing')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.student, +dataset.points]));
  return Object.fromEntries(rows);
}

async function play(app) {
  await app.id('run').click();
  await app.id('show-table').click();
  return tableOn(app);
}

test('a class’s bots get a show, a table, marks and slips, and the projector names no student', async ({
  page,
  app,
}) => {
  await app.open('#/arena');
  await expect(app.id('arena').getByRole('link', { name: 'Write a bot' })).toBeVisible();
  await expect(app.id('arena').getByTestId('file')).toHaveCount(1);
  const bots = {
    '1001/bot.c': bot(HITS, 'Ace'),
    '1001/arena.h': readFileSync('src/games/iq/arena/arena.h', 'utf8'),
    '1002/bot.c': bot(SAVES, 'Ace'),
    '1002/arena.py': readFileSync('src/games/iq/arena/arena.py', 'utf8'),
    '1003/bot.c': bot('return ATTACK3;', '<b>Rude'),
    '1004/bot.c': bot('return IQ'),
  };
  await app.upload(['all.zip', download(bots)], ['名册.csv', LIST]);
  await page.getByPlaceholder('<b>Rude').pressSequentially('Polite');
  await app.id('run').click();
  await app.id('show').waitFor();
  await expect(app.id('standing')).toHaveCount(0);
  await app.id('show-table').click();
  // Both of the last two foul in turn 1, and so draw with each other.
  expect(await tableOn(app)).toEqual({ 1001: 90, 1002: 30, 1003: -60, 1004: -60 });
  for (const name of ['Ace (2)', 'Polite', /Bot \d/])
    await expect(app.id('standing').filter({ hasText: name })).toHaveCount(1);
  await expect(app.id('arena')).not.toContainText(/同学|100\d|Rude/);
  await expect(page.locator('.fouls')).toContainText('Line 5: ATTACK3 costs 3');
  await expect(page.locator('.challenge-tally')).toBeVisible();
  await app.expectAccessible('the results');
  await page.getByText('The bots and their names').click();
  await page.getByLabel('Show the students’ names').check();
  await expect(app.id('standing').first()).toContainText('甲同学');
  await app.button('Undo').click();
  await app
    .button('Watch')
    .or(app.button(/^Watch (this|the) match/))
    .click();
  await expect(page.locator('.match-replay')).toBeVisible();
  await page.goBack();
  await app.button('Certificates').click();
  await expect(app.id('certificate').first()).toContainText('甲同学');
  await app.button('Back').click();

  await app.tab('Mark');
  await expectVerdicts(page, { 1001: 'no-fouls', 1002: 'no-fouls', 1003: 'fouled', 1004: 'build-failed' });
  await expect(rowOf(page, 1004)).toContainText('Line 5: The bot could not start');
  await rowOf(page, 1003).getByRole('button').click();
  await expect(page.locator('.code-listing [aria-current]')).toContainText('return ATTACK3');
  await app.button('Back').click();
  await app.tab('Hand back');
  await app.button('Feedback slips').click();
  await expect(page.locator('.slip').nth(1)).toContainText(/87 \/ 100.*place 2 of 4.*What beat you/);
  await expect(page.locator('.slip').nth(2)).toContainText('Line 5: ATTACK3 costs 3');

  // A corrected bot keeps its new name, and only its own matches are played again.
  await app.upload(['1003.c', bot(SAVES, '<b>Rude')]);
  await expect(page.getByText('Matches played: 3 of 6')).toBeVisible();
  await expect(page.getByText('still those of the last tournament')).toBeVisible();
  await app.tab('Mark');
  await expect(scoreOf(page, 1002)).toHaveAttribute('placeholder', '87');
  await app.tab('Tournament');
  expect(await play(app)).toEqual({ 1001: 90, 1002: 0, 1003: 0, 1004: -90 });
  await expect(app.id('standing').filter({ hasText: 'Polite' })).toHaveAttribute('data-student', '1003');
});

test('the seed settles the table, through a stop, a reload, a new draw and a backup', async ({ page, app }) => {
  // They think for long enough to be stopped midway.
  const slow = bot(`for (int i = 0; i < 50000; i++); ${GUESSES}`);
  const bots = Array.from({ length: 12 }, (_, i) => [`${1001 + i}.c`, slow]);
  await app.open('#/arena');
  await app.upload(...bots);
  await app.id('run').click();
  await page.evaluate(() => {
    const bar = document.querySelector('.play-bar');
    const watcher = new MutationObserver(() => {
      if (!bar.textContent.startsWith('Matches played')) return;
      watcher.disconnect();
      bar.querySelector('button').click();
    });
    watcher.observe(bar, { subtree: true, attributes: true });
  });
  await expect(app.id('run')).toHaveText('Play the other matches');
  const progress = await page.getByText(/^Matches played/).textContent();
  await app.nav('Teach');
  await expect(app.id('assignment')).toContainText('12');
  await page.reload();
  await app.id('assignment').getByRole('link').first().click();
  await expect(app.id('arena').getByText(progress)).toBeVisible();
  const table = await play(app);
  expect(new Set(Object.values(table)).size).toBeGreaterThan(2);

  await app.button('Play again with new luck').click();
  expect(await play(app)).not.toEqual(table);
  await app.button('Undo').click();
  await expect.poll(() => tableOn(app)).toEqual(table);

  // A backup has the marks but not the matches.
  await app.nav('Teach');
  const backup = await app.download('Back up everything');
  await app.forget();
  await app.open('#/teach');
  await app.upload([backup.name, backup.bytes]);
  await app.id('assignment').getByRole('link').first().click();
  await app.tab('Mark');
  await expect(page.getByText('These marks are kept')).toBeVisible();
  const [[first], ...others] = Object.entries(table).sort(([, a], [, b]) => b - a);
  await scoreOf(page, others[0][0]).fill('12');
  await app.tab('Hand back');
  await app.nav('Gradebook');
  await expect(page.locator(`.gradebook [data-student="${first}"] td`).first()).toHaveText('100');
  await expect(page.locator(`.gradebook [data-student="${others[0][0]}"] td`).first()).toHaveText('12');
  await app.go('#/arena');
  expect(await play(app)).toEqual(table);
});

test('another class and another week each get a tournament of their own', async ({ page, app }) => {
  const classOf = (first, name, bodies) =>
    download(Object.fromEntries(bodies.map((body, i) => [`${first + i}/${name}.c`, bot(body)])));
  await app.open('#/arena');
  await app.upload(['one.zip', classOf(1001, 'bot', [HITS, SAVES, SAVES])]);
  expect(await play(app)).toEqual({ 1001: 60, 1002: -30, 1003: -30 });
  const firstWeek = new URL(page.url()).hash;

  await app.upload(['two.zip', classOf(2001, 'bot', [SAVES, HITS, SAVES])]);
  await app.button('Another class, on this assignment').click();
  expect(await play(app)).toEqual({ 2001: -30, 2002: 60, 2003: -30 });

  await app.upload(['later.zip', classOf(2001, 'bot', [HITS, SAVES, `${HITS} `])]);
  await expect(page.getByRole('dialog')).toContainText('another assignment');
  await app.id('start-new').click();
  expect(await play(app)).toEqual({ 2001: 30, 2002: -60, 2003: 30 });

  await app.go(firstWeek);
  await expect.poll(() => tableOn(app)).toEqual({ 1001: 60, 1002: -30, 1003: -30 });
  await app.nav('Teach');
  await expect(app.id('assignment')).toHaveCount(2);

  // On another day the results are covered, and the show keeps its place through a reload.
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await app.id('assignment').last().getByRole('link').first().click();
  await expect(app.id('show-table')).toBeVisible();
  await expect(app.id('standing')).toHaveCount(0);
  await app.press('PageDown');
  await expect(app.id('show')).toHaveAttribute('data-slide', 'opening');
  await app.press('PageDown');
  await expect.poll(() => app.params().slide).toBe('2');
  await page.reload();
  await expect(app.id('show')).toHaveAttribute('data-slide', 'top');
});

test('a folder is dragged in, and a class in which no bot starts is told so without a show', async ({
  page,
  app,
}, info) => {
  for (const student of ['1001', '1002']) {
    mkdirSync(info.outputPath('class', student), { recursive: true });
    writeFileSync(info.outputPath('class', student, 'bot.py'), 'def choose(');
  }
  await app.open('#/arena');
  await app.id('run').waitFor();
  const [browser, data] = [
    await page.context().newCDPSession(page),
    { items: [], files: [info.outputPath('class')], dragOperationsMask: 1 },
  ];
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await expect(page.getByText('2 bots, one match')).toBeVisible();
  await app.id('run').click();
  expect(await tableOn(app)).toEqual({ 1001: 0, 1002: 0 });
  await expect(page.getByText('None of these bots could play a turn')).toBeVisible();
});

test('too few bots and too many are refused, and one of ours can make up a pair', async ({ page, app }) => {
  await app.open('#/arena');
  await app.id('run').click();
  await expect(app.alert).toContainText('no bots yet');
  await app.upload(['1000.c', bot(SAVES)]);
  await expect(app.alert).toContainText('nobody to fight');
  await page.locator('.house-players button').nth(1).click();
  expect(await play(app)).toEqual({ 'house:hothead': 30, 1000: -30 });
  await app.button('Undo').click();

  await app.upload(...Array.from({ length: 120 }, (_, i) => [`${1001 + i}.c`, bot(SAVES)]));
  await app.id('run').click();
  await expect(app.alert).toContainText(/121 bots.*at most 120/);
  await expect(app.id('run')).toBeVisible();
  await app.tab('Mark');
  await expect(app.id('student-row')).toHaveCount(121);
});

test('a students’ package has the arena’s pages, but no tournament', async ({ page, app }, info) => {
  await app.open('#/arena?mode=out');
  await expect(page.getByText(/Test data|last hint/)).toHaveCount(0);
  await page.goto(unzipPackage(await app.download('Save the students’ package'), info.outputPath('package')));
  await expect(page.locator('.parts a')).toHaveText([/Read/, /Write a bot/]);
  await app.nav('Write a bot');
  await app.id('run').click();
  await expect(app.id('climbed')).toContainText('Up 1 of 6');
  await app.go('#/duel');
  await app.nav('Arena');
  await expect(page).toHaveURL(/#\/arena\/problem/);
  await app.go('#/arena');
  await expect(page).toHaveURL(/#\/arena\/problem/);
});
