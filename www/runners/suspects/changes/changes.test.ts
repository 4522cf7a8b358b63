import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outlinePython } from '../outline/python.ts';
import { applied, LIKELIHOOD } from './change.ts';
import { changesOf } from './index.ts';

test('every kind of change has a sentence', () => {
  const ids = readFileSync('locales/en/source.ftl', 'utf8').match(/(?<=^change-)[\w-]+/gm);
  expect(ids.sort()).toEqual(Object.keys(LIKELIHOOD).sort());
});

const LIST_REFUSED = `
import ast, json, sys
def is_refused(text):
    try: ast.parse(text)
    except SyntaxError: return True
print(json.dumps([text for text in json.load(sys.stdin) if is_refused(text)]))`;

test('a statement that is added, moved or removed leaves Python well indented', { timeout: 60_000 }, () => {
  const text = readFileSync('www/games/duel/solution.py', 'utf8');
  const changes = changesOf(outlinePython(text), { isCpp: false, unset: [], finding: {} });
  const texts = changes
    .filter(({ edits }) => edits.some(({ slot }) => slot.kind === 'gap' || edits.length > 1))
    .map(({ edits }) => applied(text, edits));
  expect(texts.length).toBeGreaterThan(100);
  const refused = execFileSync('python3', ['-c', LIST_REFUSED], { input: JSON.stringify(texts), encoding: 'utf8' });
  expect(JSON.parse(refused)).toEqual([]);
});
