// A problem's lesson from its first level to its summary, and on paper.
import { expect, LANGUAGES, test } from './helpers.ts';

test.use({ reducedMotion: 'reduce' });

const GAMES = ['duel', 'iq', 'zombies'];

for (const game of GAMES) {
  test(`a clicker alone teaches the lesson on ${game}, with no hands to count`, async ({ page, app }) => {
    await app.pauseClock();
    await app.open(`#/lessons?lesson=${game}-class`);
    await app.press('p');
    const seen = new Set();
    for (let presses = 0; !(await app.button('Finish').count()); presses++) {
      expect(presses).toBeLessThan(60);
      await app.press('PageDown');
      await page.clock.runFor(30_000);
      for (const part of ['[data-won=true]', '[data-won=false]', '.lettered', '.write-slide', '.proof-stage', '.hands'])
        if (await page.locator(part).count()) seen.add(part);
    }
    expect([...seen].sort()).toEqual([
      '.lettered',
      ...(game === 'zombies' ? ['.proof-stage'] : []),
      '.write-slide',
      ...(game === 'zombies' ? ['[data-won=false]'] : []),
      '[data-won=true]',
    ]);
    await expect(page.getByRole('heading', { name: 'What we have learnt' })).toBeVisible();
  });
}

test('each plan prints on one page', async ({ page, app }) => {
  for (const game of GAMES) {
    for (const lang of LANGUAGES) {
      await app.open(`#/lessons?lesson=${game}-class&view=plan&lang=${lang}`);
      await expect(page.locator('.plan tbody tr').last()).toContainText('43–45');
      const pdf = String(await page.pdf({ format: 'A4' }));
      expect(pdf.match(/\/Type \/Page\b/g), `${game} ${lang}`).toHaveLength(1);
    }
  }
});

test('a teacher adds a level to a lesson, and a try at it survives a reload', async ({ page, app }) => {
  await app.open('#/lessons');
  await app.button('New lesson').click();
  await app.button('Add a level').click();
  await page.getByRole('combobox', { name: 'Problem' }).selectOption('zombies');
  await page.getByLabel('Levels').selectOption('6');
  await app.button('Add to the lesson').click();
  await app.button('Try it alone').click();
  await app.button('Next').click();
  await expect(page.locator('.level-number')).toHaveText('Level 6');
  await app.id('pick-2').click();
  await expect(page).toHaveURL(/try=/);
  await page.reload();
  await expect(app.id('pick-2')).toHaveAttribute('aria-label', 'You picked 2.');
});

test('a worksheet gives the sample, and leaves out what another question would answer', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel&view=worksheet');
  await expect(page.locator('.opening')).toContainText('Z 4 -5');
  await app.open('#/lessons?lesson=duel-code&view=worksheet');
  await expect(page.locator('.exercise')).toHaveCount(4);
  await expect(page.locator('main')).not.toContainText(/Which variable is missing|Fight first, then move/);
});

test('a second class begins from the starter, and a clicker leads back from Code', async ({ page, app }) => {
  const editor = page.locator('.cm-content');
  await app.open('#/duel/code?source=// the first class');
  await expect(editor).toContainText('the first class');
  await app.go('#/lessons?lesson=duel-class&slide=3');
  await app.press('p');
  await app.button('Start writing').click();
  await expect(editor.getByText('Your turn')).toBeInViewport();
  await page.keyboard.press('Control+z');
  await page.keyboard.type('// the second');
  await expect(editor).toContainText(/Your turn: play the n steps here.\/\/ the second/);
  await app.press('PageUp');
  await app.button('Start writing').click();
  await expect(editor).toContainText('the second');
  await editor.press('PageDown');
  await expect(page.locator('.level-number')).toHaveText('Level 3');
});

test('a student who comes back is offered their place, with their answers', async ({ page, app }) => {
  await app.open('#/lessons?lesson=duel-class&mode=alone&slide=2');
  await app.press('A', 'PageDown', 'PageDown');
  await app.open('#/lessons?lesson=duel-class&mode=alone');
  await app.button('Go on from where you stopped last time').click();
  await expect(page.locator('.write-slide')).toBeVisible();
  await expect.poll(() => app.params().answers).toBe('-A');
});
