import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogues, messages } from '../../scripts/catalogue.ts';

const LANGUAGES = readdirSync('locales').sort();
const argumentsOf = (lang, name) =>
  new Map([...messages(lang, name)].map(([id, entry]) => [id, [...entry.variables].sort()]));

test('no two catalogues give one id a sentence', () => {
  const ids = catalogues('en').flatMap((name) => [...messages('en', name).keys()]);
  expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([]);
});

test('every language has every message, with the same arguments', () => {
  for (const name of catalogues('en')) {
    for (const lang of LANGUAGES.slice(1))
      expect(argumentsOf(lang, name), `${lang}/${name}`).toEqual(argumentsOf('en', name));
  }
});

test('the command uses no message that its catalogues lack', () => {
  const names = catalogues('en').filter((name) => /(core|command|judge|source)\.ftl$/.test(name));
  const known = new Map(names.flatMap((name) => [...argumentsOf('en', name)]));
  const sources = readdirSync('src/cli', { recursive: true }).filter((file) => file.endsWith('.rs'));
  const calls = sources.flatMap((file) => [
    ...readFileSync(`src/cli/${file}`, 'utf8').matchAll(/\bt!\(\s*"([\w-]+)"(?=([^;]*))/g),
  ]);
  expect(calls.length).toBeGreaterThan(40);
  for (const [, id, rest] of calls)
    expect(
      known.get(id)?.filter((name) => !rest.includes(`"${name}":`)),
      id,
    ).toEqual([]);
});
