// Makes the ready lessons' recordings again, as a teacher would. With LEITAI_RECORD set, it writes them.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { codeQuestions as duel } from '../../www/games/duel/codeQuestions.ts';
import { codeQuestions as iq } from '../../www/games/iq/codeQuestions.ts';
import { codeQuestions as zombies } from '../../www/games/zombies/codeQuestions.ts';
import { expect, link, shareOnePage, test } from './helpers.ts';

shareOnePage();

/** Opens the editor on a code slide, and asks for its run. */
async function editRun({ page, app }, slide) {
  const slides = [{ kind: 'code', choices: ['Yes', 'No'], answer: 'A', question: 'Right?', ...slide }];
  await app.open(link('lessons', { data: JSON.stringify({ format: 'leitai-lesson', version: 3, title: '', slides }) }));
  await app.button('Keep as my lesson').click();
  await app.button('Change').click();
  await page.getByLabel('Beside the code').selectOption('run');
}

async function recordRun(app) {
  await app.button('Record the run').click();
  await app.id('variables').waitFor();
}

for (const [game, lesson] of Object.entries({ duel, iq, zombies })) {
  test(`the ${game} lesson's recordings are what its programs do`, async ({ page, app }) => {
    const slide = lesson.find(({ beside }) => beside === 'run');
    const made = {};
    for (const language of ['cpp', 'python']) {
      await editRun({ page, app }, { game, language, code: slide[language].code, params: slide.params });
      await recordRun(app);
      await app.button('Save').click();
      await expect(app.button('Change')).toBeVisible();
      made[language] = JSON.parse((await app.download('Save with my notes')).bytes).slides[0].recording;
    }
    const path = `www/games/${game}/recordings.json`;
    if (process.env.LEITAI_RECORD) {
      writeFileSync(path, JSON.stringify(made));
      execFileSync('npx', ['biome', 'format', '--write', path]);
    }
    expect(made).toEqual(JSON.parse(readFileSync(path, 'utf8')));
  });
}

test('a teacher is told what stops a recording, and changed code has to be recorded again', async ({ page, app }) => {
  const code = page.getByRole('textbox', { name: 'The code' });
  await editRun({ page, app }, { game: 'duel', language: 'python', code: 'n = (' });
  await app.button('Record the run').click();
  await expect(page.locator('.preview').getByRole('alert')).toBeVisible();
  await code.fill('n = int(input())\nn //= 0');
  await recordRun(app);
  await expect(app.id('variables').getByRole('status')).toContainText('zero');
  await code.fill('n = int(input())\nn += 2\nn = 0');
  await app.button('Save').click();
  await expect(app.alert.last()).toContainText('Record the run');
  await recordRun(app);
  await app.id('line-back').click();
  await app.button('Save').click();
  await app.button('Teach it').click();
  await expect(app.id('variables')).toHaveAttribute('data-line', '1');
  await app.button('Reveal').click();
  await expect(app.id('variables')).toHaveAttribute('data-line', '2');
  await expect(app.id('variables')).toContainText('42');
});
