// Present and predict mode give nothing away.
import { expect, test } from './helpers.ts';

const SECRETS = {
  duel: '[data-testid=answer], .marks i',
  iq: '[data-testid=answer], .marks i, .figures, :text("can be beaten")',
  'zombies?picks=2,1&view=review':
    '[data-testid=target], .marks i, .margins, :text("the greedy gives"), :text("cost 6"), :text("Retry")',
};

for (const [game, secrets] of Object.entries(SECRETS)) {
  test(`${game}: each thing that Present hides is there without it, and in no tab with it`, async ({ page, app }) => {
    await app.open(`#/${game}`);
    await app.press(...Array(41).fill('PageDown'), ...(game.includes('picks') ? [] : ['Home']));
    const inAnyTab = async (part) => {
      let count = 0;
      for (const tab of ['Why', 'Input', 'Rules']) {
        await app.tab(tab);
        for (const fold of await page.locator('.panel details:not([open]) summary').elementHandles())
          await fold.click();
        // The search starts a frame after its fold opens, together with the count that fills this table.
        if (tab === 'Rules' && game.includes('picks'))
          await expect(page.getByText('Greedy: cells added')).toBeVisible();
        await expect(page.locator('progress')).toHaveCount(0);
        count += await page.locator(part).count();
      }
      return count;
    };
    for (const secret of secrets.split(', ')) await expect.poll(() => inAnyTab(secret), secret).toBeGreaterThan(0);
    await app.button('Present').click();
    expect(await inAnyTab(secrets)).toBe(0);
    await app.button('Reveal').first().click();
    await expect(page.locator(secrets).first()).toBeVisible();
  });
}

test('Space after a click plays, and does not press the button again', async ({ app }) => {
  await app.open('#/duel');
  await app.button('Present').click();
  await app.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await app.button('To the end').click();
  await app.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.button('Stop presenting')).toBeVisible();
});

test('a double click answers one question, whose verdict goes before the next', async ({ page, app }) => {
  await app.open('#/duel?at=4&predict=1');
  await app.button('16').dblclick();
  await expect(page.locator('.outcome')).toHaveText('Not “16”. Answer: 18');
  await app.button('Next question').dblclick();
  await app.at('Step 5 / 40');
  await expect(page.locator('.outcome')).toHaveCount(0);
  await expect(app.button('16')).toBeEnabled();
});

test('a reload and the saved log keep the end hidden', async ({ page, app }) => {
  await app.open('#/duel');
  await app.button('Present').click();
  await app.press('PageDown');
  await page.reload();
  await app.at(/^Step 1\b/);
  await expect(app.id('answer')).toHaveCount(0);
  await app.press('Escape');
  await expect(app.id('answer')).toBeVisible();

  await app.open('#/duel?predict=1&at=2');
  await app.button('Share').click();
  const log = String((await app.download('Save the steps as a table')).bytes);
  expect(log.match(/^\d+/gm)).toEqual(['1', '2']);
});
