// What .dependency-cruiser.cjs cannot see from the imports.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameList } from '../../www/core/games.ts';

test('shared code and style sheets name no game', () => {
  const names = gameList().map(({ name }) => name);
  const namesAGame = (path) => new RegExp(`\\b(${names.join('|')})\\b`, 'i').test(readFileSync(`www/${path}`, 'utf8'));
  const shared = readdirSync('www', { recursive: true }).filter((path) =>
    /^(?!games|generated).*(?<!\.test)\.(tsx?|css)$/.test(path),
  );
  expect(shared).toContain('app/session/session.ts');
  expect(namesAGame('games/iq/index.ts')).toBe(true);
  expect(shared.filter(namesAGame)).toEqual([]);
});
