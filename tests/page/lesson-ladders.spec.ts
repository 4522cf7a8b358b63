// A student who follows a second lesson's last slide gains ticks in its order, and loses none.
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

const DRAFTS = {
  duel: ['', duel({}), duel({ wall: 1 }), duel({ wall: 1, fight: 1 }), duel({ wall: 1, fight: 1, death: 1 })],
  iq: ['', iq({}), iq({ rules: 1 }), iq({ rules: 1, kills: 1 })],
  zombies: ['', zombies({}), zombies({ greedy: 1 })],
};

for (const [game, drafts] of Object.entries(DRAFTS)) {
  test(`the ${game} ladder can be climbed in its order`, async ({ page, app, code }) => {
    await app.open(`#/${game}/code`);
    const ticks = [];
    for (const added of drafts) {
      await code.check('mine.py', starter(game, added));
      ticks.push(await page.locator('.rungs li.passed').allTextContents());
    }
    for (const [i, passed] of ticks.slice(1).entries()) expect(passed).toEqual(expect.arrayContaining(ticks[i]));
    expect(new Set(ticks.map((passed) => passed.length)).size).toBe(drafts.length);
    await expect(code.verdict).toHaveAttribute('data-verdict', 'accepted');
  });
}
