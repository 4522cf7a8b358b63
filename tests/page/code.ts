// What the tests of Code share.
import { readFileSync } from 'node:fs';
import { test as base, expect } from './helpers.ts';

export const RIGHT = `import sys
n, *words = sys.stdin.read().split()
heroes = {words[i]: [*map(int, words[i + 1:i + 5]), 1] for i in (0, 5)}
x, z = heroes["X"], heroes["Z"]
for _ in range(int(n)):
    if x[0] == z[0] and x[3] > 0 and z[3] > 0:
        by_x = (5 * x[1] + 5 * x[2]) * (x[3] + 10) // 1000
        by_z = (2 * z[1] + 8 * z[2]) * (z[3] + 10) // 1000
        x[3] -= by_z
        z[3] -= by_x
    for hero, stride in (x, 1), (z, 2):
        if hero[3] > 0:
            for _ in range(stride):
                hero[4] = {1: 1, 19: -1}.get(hero[0], hero[4])
                hero[0] += hero[4]
print("X", x[0], x[3])
print("Z", z[0], z[3])
`;
export const THROUGH_THE_WALL = RIGHT.replace('range(stride)', 'range(1)').replace('+= hero[4]', '+= hero[4] * stride');
export const ROUNDS = RIGHT.replaceAll('10) // 1000', '10) / 1000').replace(/-= (by_.)/g, '-= int($1 + 0.5)');
export const GREEDY = readFileSync('tests/programs/zombies.c', 'utf8');
export const MARKUP = '<img src=x onerror=x()>';

/** `code` is the Code page of `app`. */
export const test = base.extend({
  code: async ({ page, app }, use) => {
    const editor = page.getByRole('textbox', { name: 'Your program' });
    const verdict = app.id('verdict');
    await use({
      editor,
      verdict,
      heading: verdict.getByRole('heading'),
      language: page.getByLabel('Programming language'),
      rungs: (state) => page.locator(`.rungs .${state}`),
      shows: (text) =>
        expect.poll(async () => (await page.locator('.cm-line').allTextContents()).join('\n')).toBe(text),
      async write(text) {
        await editor.press('ControlOrMeta+a');
        await page.keyboard.insertText(text);
      },
      async check(name, source) {
        await app.upload([name, source]);
        await app.run();
      },
      /** Answers each input that is asked for, until there is a verdict. */
      async byHand(answer) {
        for (let number = 1; !(await verdict.getAttribute('data-verdict')); number++) {
          await expect(verdict.getByRole('heading')).toContainText(`Input ${number}:`);
          await page.getByLabel('Paste what it printed').fill(answer(await verdict.locator('pre').textContent()));
          await app.button('Check').click();
        }
      },
    });
  },
});
