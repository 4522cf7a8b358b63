import { expect, LANGUAGES, link, test } from './helpers.ts';

// For each question: its answer, worked out from the rules apart from the core, and what would give that away.
const LESSONS = {
  duel: [
    ['8', /(leaps to|跳到第?) 8/],
    ['18', /bounc|反弹|反彈|弹回|彈回|18[,、] ?19[,、] ?18/],
    ['No', /pass each other|擦肩|擦身/],
    ['No', /land (together )?on (cell )?7|落[到在]了?第 7/],
    ['51', /\b51\b|49\.5/],
    ['27', /\b(27|33)\b/],
    ['Z 5 -10', /where he fell|留在倒下/],
    ['Only Z lives', /exactly 10|好是 10/],
  ],
  iq: [
    ['DEFEND2', /\b(seven|7) char|means seven|7 [个個]/],
    ['DEFEND2', /Rule 3 fits|规则 3 符合|規則 3 符合/],
    ['IQ', /rule 5 does not|[则則] 5 不/],
    ['ATTACK3', /4 and 5 both|4 和.. 5 都/],
    ['ATTACK3', /breaks it|打穿/],
    ['4', /On turn 4 he|第 4 回合他才|in 4 turns/],
    ['Never (0)', /never get ahead|永[远遠].不下[来來]|cannot be beaten/],
    ['Choose at random', /random|foreseen|[随隨][机機]|猜不到/],
  ],
  zombies: [
    ['1', /Only the cell|交叉的那一格被/],
    ['7', /1 \+ 4 \+ 2/],
    ['2', /Opening with 2|先[选選] 2/],
    ['3', /Take 3|[选選] 3，他/],
    ['16', /(?<!\w)16\b/],
    ['4', /\/ 2 = 4/],
    ['6 less', /3 less and|少拿 3/],
    ['1, 2 or 3', /one to each|10 都是一人/],
  ],
};

/** All that is written, drawn or read aloud, apart from the choices and the controls. */
const shown = (page) =>
  page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const part of copy.querySelectorAll('.lettered, .ticks, .timeline, .minimap, .cell')) part.remove();
    const labels = [...copy.querySelectorAll('[aria-label]')].map((part) => part.getAttribute('aria-label'));
    const texts = [...copy.querySelectorAll('*')].flatMap(({ childNodes }) =>
      [...childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    );
    return [...texts, ...labels].join('\n');
  });

for (const [lesson, questions] of Object.entries(LESSONS)) {
  test(`the ${lesson} lesson gives no answer away, on screen or on paper, in any language`, async ({ page, app }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const lang of LANGUAGES) {
      await app.open(`#/lessons?lesson=${lesson}&lang=${lang}`);
      let seen = await shown(page);
      for (const [i, [, giveaway]] of questions.entries()) {
        await app.press('PageDown');
        await app.at(new RegExp(`${i + 1} / 8`));
        seen += await shown(page);
        expect(seen, `${lang}, question ${i + 1}`).not.toMatch(giveaway);
        await expect(page.locator('[data-right], [data-testid=target], .brief [aria-current]')).toHaveCount(0);
        for (const _ of ['reveal', 'reason']) {
          await app.press('PageDown');
          seen += await shown(page);
        }
        // So the pattern is one that can match.
        await expect.poll(async () => seen + (await shown(page)), `${lang}, question ${i + 1}`).toMatch(giveaway);
      }
      await app.go(`#/lessons?lesson=${lesson}&view=worksheet`);
      await expect(page.locator('.exercise .figure')).toHaveCount(8);
      const sheet = await shown(page);
      for (const [, giveaway] of questions) expect(sheet, lang).not.toMatch(giveaway);
    }
  });

  test(`a student alone answers the ${lesson} lesson and gets a score`, { tag: '@chrome-109' }, async ({
    page,
    app,
  }) => {
    await app.open(`#/lessons?lesson=${lesson}&mode=alone`);
    for (const [i, [answer]] of questions.entries()) {
      await app.press('PageDown', 'PageDown');
      await app.at(`Question ${i + 1} / 8`);
      await expect(app.button('Submit')).toBeDisabled();
      const right = { has: page.getByText(answer, { exact: true }) };
      await page
        .locator('.lettered button')
        .filter(i === 2 ? { hasNot: right.has } : right)
        .first()
        .click();
      await app.button('Submit').click();
      await expect(page.locator(i === 2 ? '.outcome.bad' : '.outcome.good')).toBeVisible();
    }
    await app.press('PageUp', 'A', 'PageDown');
    await app.button('See my score').click();
    await page.reload();
    await expect(app.id('score')).toHaveText('You got 7 of 8 right.');
    await app.button(/Wrong 3\./).click();
    await app.at('Question 3 / 8');
  });
}

test('a lesson opens on its problem, and its question and hands stay up through the reveal', async ({ page, app }) => {
  await app.open('#/lessons');
  await page.getByText('More questions').first().click();
  await app.button('Teach it').nth(1).click();
  await expect(page.locator('main')).toContainText('corridor of 19 cells');
  await app.press(...Array(4).fill('PageDown'));
  await app.button('Count hands').click();
  await page.getByLabel('Hands up for A').fill('14');
  await page.getByLabel('Hands up for C').fill('２1');
  for (const key of ['ArrowRight', 'PageDown']) {
    await app.press(key);
    await expect(app.sentence).toContainText('Where does he land?');
    await expect(page.getByLabel('Hands up for C')).toHaveValue('21');
    await expect(page.locator('[data-right=true]')).toContainText('B 18');
  }
  await app.press('PageDown');
  await expect(page.getByLabel('Hands up for A')).toHaveValue('');
  await app.press('PageUp');
  await page.reload();
  await expect(page.getByText('Hands counted: 35')).toBeVisible();
});

test('a teacher writes two lessons, and the students’ link has no notes', async ({ page, app }) => {
  const field = (name) => page.getByRole('textbox', { name });
  await app.open('#/lessons');
  await app.button('New lesson').click();
  await field('Title').fill('Walls');
  await app.button('Add a question').click();
  await page.getByLabel('What to ask').selectOption('z-cell');
  await page.getByLabel('Steps played').fill('40');
  await field('The question').fill('<b>Where?</b>');
  await app.button('Add to the lesson').click();
  await expect(app.alert.last()).toContainText('nothing to predict');
  await page.getByLabel('Steps played').fill('4');
  await field('Teacher’s note').fill('Secret.');
  await expect(page.locator('.outcome')).toHaveText('Answer: 18 (B)');
  await app.button('Add to the lesson').click();
  await app.button('Add a text slide').click();
  await field('Heading').fill('Welcome');
  await app.button('Add to the lesson').click();
  await app.button('Move earlier').last().click();
  await app.button('All lessons').click();
  await app.button('Make a copy that I can change').first().click();
  await app.button('All lessons').click();
  await expect(page.locator('.card > h3')).toHaveText(['Walls', 'Simulation, one rule at a time (my copy)']);

  const card = page.locator('.card', { hasText: 'Walls' });
  await card.getByRole('button', { name: 'Students’ link' }).click();
  const forStudents = await page.getByLabel('Link for students').inputValue();
  await app.press('Escape');
  await card.getByRole('button', { name: 'Answer key' }).click();
  await expect(page.locator('main')).toContainText('Secret.');
  await app.button('Share').click();
  const onScreen = await page.getByLabel('Link to what is on screen').inputValue();
  await app.forget();
  for (const shared of [forStudents, onScreen]) {
    await app.open(`${new URL(shared).hash}&view=key`);
    await expect(page.locator('main')).toContainText('<b>Where?</b>');
    await expect(page.locator('main')).not.toContainText('Secret.');
  }
  await app.open(new URL(forStudents).hash);
  await expect(page.locator('h2')).toHaveText('Welcome');
  await app.press('PageDown', 'PageDown', 'B', 'PageDown', 'PageDown');
  await expect(app.id('score')).toHaveText('You got 1 of 1 right.');
});

test('a question keeps what was typed while its picture is set up in the game', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  await app.button('Add a question').click();
  await page.getByRole('textbox', { name: 'The question' }).fill('Where?');
  await app.button('Set it up in the game').click();
  await app.go('#/duel?rules=wall:stop&at=4&tab=rules');
  await page.reload();
  await app.nav('Teach');
  await app.button('Add to the lesson').click();
  await app.button('Teach it').click();
  await app.press('PageDown');
  await expect(app.sentence).toHaveText('Where?');
  await expect(page.locator('.differences')).toContainText('At the wall');
  await app.go(link('lessons', { mine: 1, view: 'worksheet' }));
  await expect(page.locator('.exercise')).toContainText('At the wall');
});

test('a version 1 lesson opens with lettered choices, and a damaged one says where', async ({ page, app }) => {
  const file = (slide) => JSON.stringify({ format: 'leitai-lesson', version: 1, title: 'T', slides: [slide] });
  await app.open('#/lessons');
  await app.upload(['a.json', file({ game: 'iq', params: { at: '1' }, ask: 'ming', question: 'Next?' })]);
  await expect(app.sentence).toHaveText('Next?');
  await expect(page.locator('.lettered li')).toHaveCount(4);
  await app.upload(['b.json', file({ game: 'iq', params: { at: 1 } })]);
  await expect(app.alert).toHaveText('b.json: slide 1 of the lesson is damaged');
  await expect(app.sentence).toHaveText('Next?');
  await app.go('#/lessons?lesson=duel&slide=2&stage=1&guess=17');
  await expect(page.locator('.outcome')).toHaveText('Not “17”. Answer: 18');
});
