// A problem's statement: how it is handed in, and the rules in force.
import { expect, LANGUAGES, link, test } from './helpers.ts';

test('the duel’s Read page says which files to use', async ({ page, app }) => {
  for (const lang of LANGUAGES) {
    await app.open(link('duel/problem', { lang }));
    await expect(page.locator('.part-files')).toContainText(/in\.txt.*15010101\.txt/);
  }
});

test('the top bar takes a teacher’s rules from Read to Play and Code, and each states them', async ({ page, app }) => {
  const rules = 'cells:25,x-stride:3,z-force:10,z-skill:7,wall:stop';
  const expectStated = async (text) => {
    await expect(text).toContainText('X moves 3 cells and Z moves 2');
    await expect(text).toContainText('(1 × force + 0.7 × skill)');
    await expect(text).toContainText('stops on the end cell');
    await expect(text).not.toContainText(/19|bounces/);
  };
  await app.open(link('duel/problem', { rules }));
  await expect(page.locator('.part-story')).toContainText('25 cells, numbered 1 to 25');
  await expectStated(page.locator('.part-rules'));
  await expect(page.locator('.parts a').nth(1)).toHaveAttribute('href', /cells.*25/);
  await app.nav('Play');
  await app.tab('Rules');
  await expectStated(page.locator('.statement'));
  await app.nav('Code');
  await app.tab('Problem');
  await expectStated(page.locator('.part-rules'));
});

test('a variant’s costs are stated, and Ming’s rules in his order', async ({ page, app }) => {
  const rules = 'attack2:off,attack3-cost:5,defend1-cost:0,order:123546,rule2:off,rule4-at:7,rule4-do:ATTACK1';
  for (const lang of LANGUAGES) {
    await app.open(link('iq/problem', { rules, lang }));
    const part = page.locator('.part-rules');
    await expect(part.locator('tbody tr')).toHaveText([/IQ\+1/, /ATTACK1 ATTACK3−1.+−5/, /DEFEND30.+−1.+−2/]);
    expect(await part.locator('ol li').evaluateAll((items) => items.map(({ value }) => value))).toEqual([
      1, 3, 5, 4, 6,
    ]);
    await expect(part.locator('ol li').nth(3)).toHaveText(/7.*ATTACK1/);
  }
});

test('an apostrophe is narrow when a Chinese font has to set English', async ({ page, app }) => {
  await app.open('#/duel/problem');
  const [apostrophe, em] = await page.locator('.part-rules').evaluate((part) =>
    ['’', '擂'].map((text) => {
      const span = part.appendChild(Object.assign(document.createElement('span'), { textContent: text }));
      span.style.cssText = 'display: inline-block; font-family: var(--han)';
      return span.getBoundingClientRect().width;
    }),
  );
  expect(apostrophe).toBeLessThan(em / 2);
});
