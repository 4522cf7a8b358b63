// A student's side of the arena: reading its rules, and writing, fighting and handing in a bot.
import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { MARKUP, test } from './code.ts';
import { expect, link, shareOnePage } from './helpers.ts';

const CODE = '#/arena/code';
const inC = (body, before = '') =>
  `#include "arena.h"\n${before}int choose(int turn, int mine, int theirs, int their_last) {\n${body}\n}\n`;
/** In a match it charges for one game, then for two turns of the next, and so on. */
const COUNTS_GAMES = inC('    if (turn == 1) games++;\n    return turn > games ? ATTACK1 : IQ;', 'int games;\n');

const tallies = (app) => app.id('rung').evaluateAll((rungs) => rungs.map((rung) => rung.dataset.tally));
const remark = (page) => page.locator('.cm-remark');

async function fight(app) {
  await app.id('run').click();
  await app.id('rung').first().or(app.id('build-error')).waitFor();
}

async function stepThrough({ page, app }) {
  await app.id('step-lines').click();
  await page.locator('[data-testid=variables][data-line]').waitFor();
}

test('the rules are an assignment’s sheet, and a named starter is handed in', async ({ page, app, code }) => {
  await app.open(link('arena/problem', { sheet: 1, title: 'Week 9', note: 'No peeking', due: '2027-03-01 20:00' }));
  for (const text of [
    'Week 9',
    'No peeking',
    '2027-03-01 20:00',
    '0, −1, −2',
    'after 50 turns',
    'of 30 games',
    '64 MB',
  ])
    await expect(page.locator('main')).toContainText(text);
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await app.nav('Write the code');
  expect(app.params().title).toBe('Week 9');
  await app.tab('Rules');
  await expect(page.getByRole('tabpanel')).toContainText('def choose(turn, mine, theirs, their_last)');

  await expect(code.editor).toContainText('return ATTACK1');
  await app.button('Hand in').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your student number').fill('1002');
  await app.button('OK').click();
  await expect(dialog).toContainText('nothing to hand in');
  await expect(dialog).toContainText('has not fought yet');
  await dialog.getByLabel('Bot’s name').pressSequentially('Iron Wall');
  const { name, bytes } = await app.download('Save 1002.cpp');
  expect([name, String(bytes)]).toEqual(['1002.cpp', expect.stringMatching(/^\/\/ bot: Iron Wall\n#include.*IQ;/s)]);
});

test('the name and its comment follow each other, and the editor can undo both', async ({ page, app, code }) => {
  const name = page.getByLabel('Bot’s name');
  await app.open(CODE);
  await code.write('int a;\n// bot: Old');
  await expect(name).toHaveValue('Old');
  await code.editor.press('Control+Home');
  await page.keyboard.insertText('// mine\n');
  await name.fill('New one');
  await code.shows('// mine\nint a;\n// bot: New one');
  await code.editor.press('ControlOrMeta+z');
  await code.shows('// mine\nint a;\n// bot: Old');
  await expect(name).toHaveValue('Old');
});

test('without lab it says what is missing', async ({ page, app }, info) => {
  mkdirSync(info.outputPath(), { recursive: true });
  copyFileSync('dist/index.html', info.outputPath('index.html'));
  await page.goto(pathToFileURL(info.outputPath('index.html')).href + CODE);
  await expect(page.locator('.unavailable')).toContainText('lab/editor.js is missing');
  await app.id('run').click();
  await expect(page.locator('.unavailable')).toContainText('lab/runner.js is missing');
  expect(app.errors.splice(0).filter((error) => !error.includes('ERR_FILE_NOT_FOUND'))).toEqual([]);
});

test.describe('fighting', () => {
  shareOnePage();

  test('each starter beats Ming, is told how Pip beat it, and steps to that turn', { tag: '@chrome-109' }, async ({
    page,
    app,
    code,
  }) => {
    await app.open(CODE);
    const results = [];
    for (const language of ['C++', 'C', 'Python']) {
      await code.language.selectOption(language);
      await fight(app);
      await expect(page.locator('.differences')).toHaveCount(0);
      await expect(app.id('climbed')).toHaveText('Up 1 of 6 rungs. Next, beat Pip.');
      await expect(app.id('advice')).toContainText(
        'With 1 energy against 1, you always play IQ. Pip hits with ATTACK1',
      );
      results.push(await tallies(app));
      await stepThrough({ page, app });
      await expect(app.id('variables')).toContainText(/turn\s*2/);
      await app.at('Turn 2 / 2');
      await app.id('line-back').click();
      await app.at('Turn 1 / 2');
      await app.button('Back to my code').click();
    }
    expect(results[0].slice(0, 2)).toEqual(['30 0 0', '0 0 30']);
    expect(results.slice(1)).toEqual([results[0], results[0]]);
    await app.id('rung').last().click();
    await expect(app.id('advice')).toContainText('Nobody beats best play on average');
    await app.expectAccessible('the ladder');
  });

  test('a student who copies each way to win into rules climbs to the top', async ({ page, app }) => {
    await app.open(CODE);
    let rules = '';
    for (let fights = 1; ; fights++) {
      await app.upload(['bot.py', `def choose(*situation):\n${rules}    return "IQ"\n`]);
      await expect(app.id('rung')).toHaveCount(0);
      await fight(app);
      if ((await app.id('climbed').textContent()).includes('At the top')) break;
      expect(fights).toBeLessThanOrEqual(6);
      await app.id('way-to-win').getByText('Stuck?').click();
      const changes = page.locator('.way-to-win [data-change]');
      await changes.first().waitFor();
      for (const row of await changes.allInnerTexts()) {
        const [turn, mine, theirs, last, , gesture] = row.split(/\s+/);
        rules = `    if situation == (${turn}, ${mine}, ${theirs}, "${last}"): return "${gesture}"\n${rules}`;
      }
    }
  });

  test('a later game is stepped with what the bot had learnt by then', async ({ page, app, code }) => {
    await app.open(CODE);
    await app.upload(['bot.c', COUNTS_GAMES]);
    await code.shows(COUNTS_GAMES);
    await fight(app);
    await app.id('rung').first().click();
    await app.button(/^Game 5:/).click();
    await stepThrough({ page, app });
    await expect(app.id('variables')).toContainText(/games\s*[45]/);
  });

  test('errors and fouls are marked, and results say when they are old', async ({ page, app, code }) => {
    await app.open(CODE);
    await code.write(inC('    return IQ'));
    await code.editor.press('Control+Enter');
    await expect(app.id('build-error')).toContainText('Look at the end of this line');
    await expect(remark(page)).toContainText('semicolon');

    await code.write('int main() {}');
    await fight(app);
    await expect(app.id('build-error')).toContainText('no function choose');

    await code.write(`// bot:\n${inC('    if (turn == 2)\n        return ATTACK3;\n    return IQ;')}`);
    await fight(app);
    await expect(app.id('advice')).toContainText('Line 5: ATTACK3 costs 3, but the bot had only 1 energy');
    await expect(page.locator('.cm-marked')).toHaveText('        return ATTACK3;');
    await expect(app.button('Game 30: lost by a foul')).toBeVisible();

    await page.getByLabel('Bot’s name').fill(MARKUP);
    await expect(app.sentence).toContainText(`${MARKUP} cannot pay`);
    await expect(remark(page)).toContainText('ATTACK3 costs 3');
    await expect(page.locator('.differences')).toHaveCount(0);

    await code.write(inC('    return DEFEND1;'));
    await expect(page.locator('.differences')).toContainText('changed your bot');
    await stepThrough({ page, app });
    await expect(page.locator('.differences')).toHaveCount(0);
    await expect(app.button(/foul/)).toHaveCount(0);
  });

  test('a student plays their bot by hand', async ({ page, app, code }) => {
    const gesture = (name) => app.button(new RegExp(`^${name}`));
    await app.open(link('arena/code', { tab: 'spar' }));
    await code.write(inC('    return mine ? ATTACK1 : IQ;'));
    await app.button('Start a match').click();
    await expect(gesture('ATTACK1')).toBeDisabled();
    await app.press('2');
    await gesture('IQ').click();
    await expect(gesture('ATTACK1')).toBeEnabled();
    await expect(gesture('ATTACK2')).toBeDisabled();
    await expect(page.locator('.replay')).not.toContainText('ATTACK1');
    await app.expectAccessible('playing by hand');
    await app.press('5');
    await expect(app.sentence).toContainText('ATTACK1 with DEFEND1');
    await gesture('ATTACK1').click();
    await expect(app.id('spar-score')).toContainText('You 1 : 0');
    await stepThrough({ page, app });
    await app.button('Next game').click();
    await expect(gesture('IQ')).toBeEnabled();
    await expect(gesture('ATTACK1')).toBeDisabled();
    await expect(app.id('spar-score')).toContainText('You 1 : 0');
  });
});
