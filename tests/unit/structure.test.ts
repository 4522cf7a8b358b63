// The shape of www/, read from its imports.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { gameList } from '../../www/shell/core/games.ts';

const paths = readdirSync('www', { recursive: true }).filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path));
const sources = new Map(paths.map((path) => [path, readFileSync(join('www', path), 'utf8')]));

/** The files whose code, and not merely whose types, a file uses. */
function importsOf(path) {
  const found = sources.get(path).matchAll(/^import (?!type )[^;]*?'(\.[^'?]*)';/gm);
  return [...found].map(([, target]) => join(dirname(path), target)).filter((target) => sources.has(target));
}

const edges = paths.flatMap((path) => importsOf(path).map((target) => `${path} > ${target}`));
const matching = (pattern) => edges.filter((edge) => pattern.test(edge));

test('no imports form a circle', () => {
  expect(edges).toContain('main.tsx > shell/session/session.ts');
  let left = paths;
  for (let before = 0; before !== left.length; ) {
    before = left.length;
    left = left.filter((path) => importsOf(path).some((target) => left.includes(target)));
  }
  expect(left).toEqual([]);
});

test('the shell uses no page and no game, pages use no game, and no game uses another', () => {
  expect(matching(/^pages\/.* > shell\//)).not.toEqual([]);
  expect(matching(/^shell\/.* > (pages|games)\/|^pages\/.* > games\/|^games\/.* > pages\//)).toEqual([]);
  expect(matching(/^games\/(\w+)\/.* > games\/(?!\1\/)/)).toEqual([]);
});

test('a game cannot reach the session or storage, and its views cannot reach its model', () => {
  expect(matching(/^games\/.*\/index\.ts > games\/.*\/(model|views)\.tsx?$/)).toHaveLength(gameList().length);
  expect(matching(/^games\/.* > shell\/(session|storage|url\/address)/)).toEqual([]);
  expect(matching(/^games\/.*\.tsx > games\/.*\/(model|moves|frame)\.ts$/)).toEqual([]);
});

test('shared code and style sheets name no game', () => {
  const shared = readdirSync('www', { recursive: true }).filter((path) =>
    /^(shell|pages|style)\/.*(?<!\.test)\.(tsx?|css)$/.test(path),
  );
  const names = new RegExp(
    `\\b(${gameList()
      .map(({ name }) => name)
      .join('|')})\\b`,
    'i',
  );
  expect(names.test(sources.get('games/iq/index.ts'))).toBe(true);
  expect(shared.filter((path) => names.test(readFileSync(join('www', path), 'utf8')))).toEqual([]);
});
