// A student who follows a lesson turns each rung green when it is asked for, and loses no tick.
import { readFileSync } from 'node:fs';
import { test } from './code.ts';
import { expect, shareOnePage } from './helpers.ts';

shareOnePage();

const starter = (game, added) =>
  readFileSync(`www/games/${game}/starter.py`, 'utf8').replace(/# en: Your turn.*/, added);

const duel = ({ wall, fight, death }) => `def walk(cell, dir, stride):
    for i in range(stride):
        if ${wall ? 'not 1 <= cell + dir <= 19' : 'False'}: dir = -dir
        cell += dir
    return cell, dir
x_dir = z_dir = 1
for step in range(n):
    lives = lambda life: ${death ? 'life > 0' : 'True'}
    if ${fight ? 'x_cell == z_cell' : 'False'} and lives(x_life) and lives(z_life):
        hit = (5 * x_force + 5 * x_skill) * (x_life + 10) // 1000
        x_life -= (2 * z_force + 8 * z_skill) * (z_life + 10) // 1000
        z_life -= hit
    if lives(x_life): x_cell, x_dir = walk(x_cell, x_dir, 1)
    if lives(z_life): z_cell, z_dir = walk(z_cell, z_dir, 2)`;

const iq = ({ rules, kills }) => `import re
level = lambda g: int(g[6:] or 0)
gain = lambda g: 1 if g == "IQ" else -level(g) if g[0] == "A" else -2 if g == "DEFEND3" else -1
ming = her = 0
last, winner = "", ""
for turn, hers in enumerate(re.findall("IQ|.{7}", hong), 1):
    his = "IQ"
    if turn == 1 or ${rules ? 'False' : 'True'}: pass
    elif turn == 2: his = "DEFEND1"
    elif turn == 3 and last == "IQ": his = "DEFEND2"
    elif ming >= 3: his = "ATTACK3"
    elif her >= 2: his = "DEFEND2"
    print(his, end="")
    last = hers
    ming += gain(his); her += gain(hers)
    for a, b, name in ${kills ? '(his, hers, "MING"), (hers, his, "HONG")' : '()'}:
        if a[0] == "A" and level(a) > level(b): winner = name
    if winner: break
print()
print(winner or "MING")`;

const zombies = ({ greedy }) => `free = list(range(1, n + 1))
${greedy ? 'free.sort(key=lambda x: -sum(a[x]) - sum(row[x] for row in a))' : ''}
while True:
    free.remove(You_Choose(free.pop(0)))`;

/** What a student has written after each slide that asks for a rung. */
const DRAFTS = {
  duel: [duel({}), duel({ wall: 1 }), duel({ wall: 1, fight: 1 }), duel({ wall: 1, fight: 1, death: 1 })],
  iq: [iq({}), iq({ rules: 1 }), iq({ rules: 1, kills: 1 })],
  zombies: [zombies({}), zombies({ greedy: 1 })],
};

for (const [game, drafts] of Object.entries(DRAFTS)) {
  test(`the lesson on ${game} goes to Code and back, a rung at a time`, async ({ page, app, code }) => {
    const walkTo = async (goal) => {
      while (!(await goal.count())) {
        if (await page.locator('.lettered button[aria-disabled=false]').count())
          for (const choice of await page.locator('.lettered button').all()) await choice.click();
        await page.locator('.timeline .next').click();
      }
    };
    await app.open(`#/lessons?lesson=${game}-class&language=python&mode=alone`);
    let [earlier, ticks] = ['', []];
    for (const added of drafts) {
      await walkTo(app.id('lesson-step'));
      await expect(code.language).toHaveValue('python');
      await code.check('mine.py', starter(game, earlier));
      await expect(app.id('lesson-step')).toHaveAttribute('data-green', 'false');
      await code.check('mine.py', starter(game, added));
      const passed = await page.locator('.rungs').first().locator('.passed').allTextContents();
      expect(passed).toEqual(expect.arrayContaining(ticks));
      [earlier, ticks] = [added, passed];
      if (added === drafts.at(-1)) await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
      await app.button('On with the lesson').click();
      await expect(page.locator('.write-slide')).toHaveCount(0);
    }
    await walkTo(page.getByRole('heading', { name: 'What we have learnt' }));
  });
}
