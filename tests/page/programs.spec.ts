// Beginners' programs, model-written and model-labelled, through the page as a student hands them to it.
// tests/command/labelled.rs holds native tools to the same verdicts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './helpers.ts';

/** In place of topics, for a right program. */
const RIGHT = '-';

function labelled(set) {
  const [, ...rows] = readFileSync(`tests/programs/${set}/labels.tsv`, 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [path, topics, verdict] = row.split('\t');
    return { path, topics, verdict };
  });
}

async function expectLabels({ page, app }, set, programs) {
  test.slow();
  const misses = [];
  await app.open('#/');
  for (const { path, topics, verdict } of programs) {
    const [game, name] = path.split('/');
    await app.go(`#/${game}/code`);
    await app.upload([name, readFileSync(`tests/programs/${set}/${path}`)]);
    await app.run();
    const shown = await app.id('verdict').evaluate(({ dataset }) => ({ ...dataset }));
    expect.soft(shown.verdict, path).toBe(verdict);
    if (topics === RIGHT) continue;
    if (!topics.split(' ').includes(shown.topic)) misses.push(`${path}: ${shown.topic} for ${topics}`);
    if (verdict !== 'accepted') continue;
    // Its only mistake is in its output's format, which fails it once the judge is strict.
    await page.getByLabel('as strict as a real judge').check();
    await expect(app.id('verdict'), path).toHaveAttribute('data-verdict', 'wrong');
    await page.getByLabel('as strict as a real judge').uncheck();
  }
  const wrong = programs.filter(({ topics }) => topics !== RIGHT);
  expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(0.15 * wrong.length);
}

const sets = readdirSync('tests/programs', { withFileTypes: true }).filter((entry) => entry.isDirectory());

for (const { name: set } of sets) {
  test(`each of the ${set} programs gets its verdict, and 85% of the wrong ones lead with a labelled topic`, ({
    page,
    app,
  }) => expectLabels({ page, app }, set, labelled(set)));
}
