import { expect, LANGUAGES, link, test } from './helpers.ts';

// Worked out from the rules, apart from the core. Lists hold equally good answers.
const ANSWERS = {
  duel: ['12', '18', 'No', '51', '27', 'No', 'Only Z lives', '16'],
  iq: [
    'DEFEND1',
    'IQ',
    'DEFEND2',
    'ATTACK3',
    '4',
    ['IQ', 'ATTACK1', 'DEFEND1', 'DEFEND2'],
    '0',
    ['IQ', 'ATTACK1', 'DEFEND1'],
  ],
  zombies: ['1', '6', '1', '3', '11', '4', undefined, ['1', '2', '3']],
};

// By question: where the number that is its answer rightly stands on screen as something else.
const BOARD = / +- (row|cell) .*/g;
const GIVENS = {
  iq: { 5: [/4\. I hold/], 7: [/\(0 if you cannot win/, /holds 0 energy and Hong 0/, /energy 0/g] },
  zombies: { 1: [BOARD], 6: [BOARD, /4 by 4/g] },
};

/** The words and numbers on screen, less the `givens`, each of which must be there. */
function wordsIn(snapshot, givens = []) {
  let text = snapshot.replace(/\[level=\d\]|Question \d \/ 8/g, '');
  for (const given of givens) {
    expect(text).toMatch(given);
    text = text.replace(given, '');
  }
  return text.match(/-?\w+/g);
}

for (const [lesson, answers] of Object.entries(ANSWERS)) {
  test(`the ${lesson} lesson accepts its answers and leaks none early`, async ({ page, app }) => {
    await app.open(`#/lessons?lesson=${lesson}`);
    for (const [i, answer] of answers.entries()) {
      await app.at(`Question ${i + 1} / 8`);
      const asked = await page.locator('main').ariaSnapshot();
      await expect(
        page.locator(
          '[data-testid=answer], [data-testid=target], .reason, .formula b, .listing [aria-current]:not(.outline *)',
        ),
      ).toHaveCount(0);
      const right = [answer ?? []].flat();
      const typed = await page.getByLabel('Your prediction').count();
      if (typed) {
        expect(wordsIn(asked, GIVENS[lesson]?.[i + 1]), `question ${i + 1}`).not.toContain(right[0]);
        await page.getByLabel('Your prediction').fill(right[0]);
        await app.press('Enter');
      } else if (answer) {
        const rules = await page.locator('.differences').allTextContents();
        if (/^\d+$/.test(right[0])) expect(wordsIn(`${rules}`) ?? [], `question ${i + 1}`).not.toContain(right[0]);
        await page
          .locator('.choices')
          .getByRole('button', { name: right.at(-1), exact: true })
          .click();
      }
      await app.press('PageDown');
      const others = right.length > 1 ? ` Answer: ${right.join(' or ')}` : '';
      if (answer)
        await expect(page.locator('.outcome.good')).toHaveText(`${right.at(typed ? 0 : -1)} is right.${others}`);
      await app.press('PageDown');
      expect(asked).not.toContain((await page.locator('.reason').textContent()).slice(0, 40));
      await app.press('PageDown');
    }
  });

  test(`the ${lesson} lesson runs on a clicker and prints, in each language`, async ({ page, app }) => {
    for (const lang of LANGUAGES) {
      await app.open(`#/lessons?lesson=${lesson}&lang=${lang}`);
      await app.press(...Array(23).fill('PageDown'));
      await app.at(/8 \/ 8/);
      const reason = await page.locator('.reason').textContent();
      await app.go(`#/lessons?lesson=${lesson}&view=worksheet`);
      await expect(page.locator('.exercise .drawing > svg')).toHaveCount(8);
      await expect(page.locator('main')).not.toContainText(reason);
      await app.go(`#/lessons?lesson=${lesson}&view=key`);
      await expect(page.locator('main')).toContainText(reason);
    }
  });
}

test('a teacher builds a lesson, reorders it, and keeps it as a file and a link', async ({ page, app }) => {
  for (const [hash, ask, question] of [
    ['#/duel?at=4', 'z-cell', '<b>Where?</b>'],
    ['#/zombies', 'best', 'Which?'],
  ]) {
    await app.open(hash);
    await app.button('Share').click();
    await page.getByText('Add this moment to my lesson').click();
    await page.getByLabel('Leitai marks').selectOption(ask);
    await page.getByRole('textbox', { name: 'Question' }).fill(question);
    await page.getByRole('textbox', { name: 'Teacher’s note' }).fill('Wait.');
    await app.button('Add').click();
  }
  await app.nav('Lessons');
  await app.button('Move earlier').last().click();
  const { name, bytes } = await app.download('Save as a file');
  await app.button('Share as a link').click();
  const shared = await page.getByLabel('Link to what is on screen').inputValue();
  await page.evaluate(() => localStorage.clear());
  await app.open(new URL(shared).hash);
  await expect(app.sentence).toHaveText('Which?');
  await app.open();
  await app.upload([name, bytes]);
  await app.at('Question 1 / 2');
  await app.press('PageDown', 'PageDown', 'PageDown');
  await expect(app.sentence).toHaveText('<b>Where?</b>');
  await app.press('PageDown');
  await expect(page.locator('.outcome')).toHaveText('Answer: 18');
});

test('a version 1 lesson opens, and a damaged one says where', async ({ app }) => {
  const file = (slide) => JSON.stringify({ format: 'leitai-lesson', version: 1, title: 'T', slides: [slide] });
  await app.open('#/lessons');
  await app.upload([
    'a.json',
    file({ game: 'iq', params: { at: '1' }, ask: 'ming', question: 'Next?', reason: '', note: '' }),
  ]);
  await expect(app.sentence).toHaveText('Next?');
  await app.upload(['b.json', file({ game: 'iq', params: { at: 1 } })]);
  await expect(app.alert).toHaveText('b.json: question 1 of the lesson is damaged');
  await expect(app.sentence).toHaveText('Next?');
});

test('a question keeps what was typed until it is added, and names its rules when asked', async ({ page, app }) => {
  const question = page.getByRole('textbox', { name: 'Question' });
  await app.open('#/duel?rules=wall:stop&at=4');
  await app.button('Share').click();
  await page.getByText('Add this moment to my lesson').click();
  await question.fill('Where?');
  await app.press('Escape');
  await app.button('Share').click();
  await expect(question).toHaveValue('Where?');
  await app.button('Add').click();
  await app.nav('Lessons');
  await app.button('Start').last().click();
  await expect(app.sentence).toHaveText('Where?');
  await expect(page.locator('.differences')).toContainText('At the wall');
  await expect(app.button('Copy into my lesson')).toHaveCount(0);
  await app.go(link('lessons', { ...app.params(), view: 'worksheet' }));
  await expect(page.locator('.exercise')).toContainText('At the wall');
});
