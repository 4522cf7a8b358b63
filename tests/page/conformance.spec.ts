// What the built page does for every game, whichever it is.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { COMMAND, expect, LANGUAGES, shareOnePage, test } from './helpers.ts';

const GAMES = readdirSync('www/games').filter((name) => existsSync(`www/games/${name}/index.ts`));

for (const game of GAMES) {
  test(`${game}: every tab opens in every language, and the timeline and its link agree`, {
    tag: '@chrome-109',
  }, async ({ page, app }) => {
    for (const lang of LANGUAGES) {
      // Where there is a seat, watching gives the timeline steps to go through.
      await app.open(`#/${game}?seat=watch&lang=${lang}`);
      await expect(page.locator('.sections [aria-current]')).toHaveAttribute('href', `#/${game}`);
      const start = await app.sentence.textContent();
      await app.press('PageDown');
      await expect(app.sentence).not.toHaveText(start);
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await expect(page.getByRole('tabpanel')).not.toBeEmpty();
      }
      const [sentence, position] = await Promise.all([app.sentence.textContent(), app.id('position').textContent()]);
      await page.reload();
      await expect(app.sentence).toHaveText(sentence);
      await app.at(position);
    }
  });

  test(`${game}: the page agrees with the command, keeps a refused input, and saves a game that opens`, async ({
    page,
    app,
  }) => {
    await app.open(`#/${game}?tab=input`);
    const box = page.getByLabel('Input, typed or pasted');
    const solved = execFileSync(COMMAND, ['solve', game], { input: await box.inputValue(), encoding: 'utf8' });
    const shown = await app.id('answer').or(app.id('target')).textContent();
    expect([solved, solved.split('\n')[0]]).toContain(shown);
    await box.fill('1 ? !');
    await app.button('Run').click();
    await expect(app.alert).toBeVisible();
    await expect(app.id('answer').or(app.id('target'))).toHaveText(shown);

    await app.button('Share').click();
    const { name, bytes } = await app.download('Save the game');
    await app.open('#/lessons');
    await app.upload([name, bytes]);
    await expect(app.id('answer').or(app.id('target'))).toHaveText(shown);
  });

  test(`${game}: it has a card, a whole problem and a Code page in every language`, async ({ page, app }) => {
    for (const lang of LANGUAGES) {
      await app.open(`#/?lang=${lang}`);
      await expect(page.locator(`.demo.game-${game} svg`).first()).toBeVisible();
      await page.locator(`main a[href="#/${game}/problem"]`).click();
      await expect(page.locator('.part-story, .part-rules, .part-input, .part-functions')).toHaveCount(3);
      await expect(page.locator('.samples pre').last()).not.toBeEmpty();
      await page.locator(`.parts a[href="#/${game}/code"]`).click();
      await expect(page.locator('main .part').first()).toBeVisible();
    }
  });

  test(`${game}: a moment becomes a lesson, and Homework makes a test set`, async ({ page, app }) => {
    await app.open('#/lessons');
    await app.button('New lesson').click();
    await app.button('Add a question').click();
    await page.getByRole('combobox', { name: 'Problem' }).selectOption(game);
    await app.button('Add to the lesson').click();
    await app.button('Teach it').click();
    await expect(page.locator('.part-rules')).toBeVisible();
    for (const name of ['Next', 'Reveal']) await app.button(name).click();
    await expect(page.locator('.outcome')).toHaveText(/^Answer: \w/);

    await app.go(`#/homework?game=${game}&mode=tests`);
    expect((await app.download('Download the set')).bytes.includes('1.out')).toBe(true);
  });
}

test.describe(() => {
  shareOnePage();

  for (const game of GAMES) {
    test(`${game}: its starter runs, and Code says what is still wrong`, { tag: '@chrome-109' }, async ({
      page,
      app,
    }) => {
      await app.open(`#/${game}/code`);
      for (const language of ['C++', 'C', 'Python']) {
        await page.getByLabel('Programming language').selectOption({ label: language });
        await expect(page.locator('.cm-content')).toContainText(language === 'Python' ? '# ' : '// ');
        await app.run();
        await expect(app.id('verdict'), language).toHaveAttribute('data-topic', /^(?!build|crash|time)/);
        await expect(app.button('Give me a hint')).toBeVisible();
      }
    });
  }
});
