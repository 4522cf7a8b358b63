// Wrong programs with their guilty lines, model-written and model-labelled without sight of the search.
import { readFileSync } from 'node:fs';
import { expect, test } from './helpers.ts';

/** The share for which a guilty line must come first, and the share for which one must be named at all. */
const BAR = { first: 0.5, named: 0.7 };

function labelled(set) {
  const [, ...rows] = readFileSync(`tests/mistakes/${set}/labels.tsv`, 'utf8').trim().split('\n');
  return rows.map((row) => row.split('\t')).map(([path, , lines]) => ({ path, guilty: lines.split(' ') }));
}

async function expectRates(app, set, programs) {
  test.setTimeout(1_200_000);
  const places = [];
  await app.open('#/');
  for (const { path, guilty } of programs) {
    const [game, name] = path.split('/');
    await app.go(`#/${game}/code`);
    await app.upload([name, readFileSync(`tests/mistakes/${set}/${path}`)]);
    await app.run();
    await app.openStepping();
    const named = await app.id('suspect').evaluateAll((all) => all.map(({ dataset }) => dataset.line));
    expect(named.length, path).toBeLessThanOrEqual(3);
    places.push({ path, named, place: named.findIndex((line) => guilty.includes(line)) });
  }
  const [first, named] = [places.filter(({ place }) => place === 0), places.filter(({ place }) => place >= 0)];
  const misses = places.filter(({ place }) => place).map(({ path, named }) => `${path}: ${named}`);
  console.log(`${set}: a guilty line is first for ${first.length} of ${places.length}, and named for ${named.length}`);
  expect(first.length, misses.join('\n')).toBeGreaterThanOrEqual(BAR.first * places.length);
  expect(named.length, misses.join('\n')).toBeGreaterThanOrEqual(BAR.named * places.length);
}

// The halves run side by side.
for (const [half, isInHalf] of [
  ['duel', ({ path }) => path.startsWith('duel')],
  ['other', ({ path }) => !path.startsWith('duel')],
])
  test(`a guilty line is named in the first set’s ${half} programs`, ({ app }) =>
    expectRates(app, 'first', labelled('first').filter(isInHalf)));

for (const set of ['second', 'third'])
  test(`a guilty line is named in the ${set} set`, { tag: '@extra' }, ({ app }) =>
    expectRates(app, set, labelled(set)),
  );
