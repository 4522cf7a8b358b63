// Beginners' programs, model-written and model-labelled, through the page as a student hands them to it.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './helpers.ts';

const sets = readdirSync('tests/programs', { withFileTypes: true }).filter((entry) => entry.isDirectory());

for (const { name: set } of sets) {
  test(`of the ${set} programs no right one fails, and 85% of the wrong ones lead with a fair topic`, async ({
    app,
  }) => {
    test.setTimeout(900_000);
    const [, ...rows] = readFileSync(`tests/programs/${set}/labels.tsv`, 'utf8').trim().split('\n');
    const [misses, wrong] = [[], rows.filter((row) => row.split('\t')[1] !== '-')];
    await app.open('#/');
    for (const [path, topics] of rows.map((row) => row.split('\t'))) {
      const [game, name] = path.split('/');
      await app.go(`#/${game}/code`);
      await app.upload([name, readFileSync(`tests/programs/${set}/${path}`)]);
      await app.run();
      const { verdict, topic } = await app.id('verdict').evaluate(({ dataset }) => ({ ...dataset }));
      if (topics === '-') expect.soft(verdict, path).toMatch(/^(accepted|other-reading)$/);
      else if (!topics.split(' ').includes(topic)) misses.push(`${path}: ${verdict}, ${topic} for ${topics}`);
    }
    console.log([`${set}: ${wrong.length - misses.length} of ${wrong.length}`, ...misses].join('\n'));
    expect(misses.length).toBeLessThanOrEqual(0.15 * wrong.length);
  });
}
