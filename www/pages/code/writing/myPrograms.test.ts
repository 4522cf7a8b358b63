import { beforeEach, expect, test } from 'vitest';
import { freshStorage } from '../../../../tests/unit/helpers.ts';
import { MyPrograms } from './myPrograms.ts';

const mine = new MyPrograms('duel');
const kept = () => [mine.textIn('cpp'), ...mine.versions.map(({ text }) => text)];
const type = (text) => mine.type({ language: 'cpp', text });
const LONG = 'int main() { return the_answer_to_everything; }';

beforeEach(freshStorage);

test('each key is kept, and only a program swept away becomes a version', () => {
  type(LONG);
  type(`${LONG}\n`);
  expect(kept()).toEqual([`${LONG}\n`]);
  type('x');
  expect(kept()).toEqual(['x', `${LONG}\n`]);
});

test('undoing a replacement keeps what was typed since, and restores the language and the file', () => {
  type('mine');
  const undo = mine.replace({ language: 'cpp', text: 'opened\r\n', origin: { name: 'theirs.cpp' } });
  type('opened\nand changed');
  mine.choose('python');
  const redo = undo();
  expect(kept()).toEqual(['mine', 'opened\nand changed', 'mine']);
  expect([mine.language, mine.originOf('cpp')]).toEqual(['cpp', undefined]);
  redo();
  expect([mine.textIn('cpp'), mine.originOf('cpp')]).toEqual(['opened\nand changed', { name: 'theirs.cpp' }]);
});

test('the oldest versions make room', () => {
  for (let i = 0; i < 30; i++) mine.replace({ language: 'cpp', text: String(i) });
  expect(kept()).toEqual(Array.from({ length: 21 }, (_, i) => String(29 - i)));
});
