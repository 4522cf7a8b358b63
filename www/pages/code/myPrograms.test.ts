import { beforeEach, expect, test, vi } from 'vitest';
import { freshStorage } from '../../../tests/unit/helpers.ts';
import { MyPrograms } from './myPrograms.ts';

const tab = () => new MyPrograms('duel');
const kept = (programs = tab()) => [programs.drafts.value.cpp, ...programs.versions.value.map(({ text }) => text)];
const LONG = 'int main() { return the_answer_to_everything; }';

beforeEach(freshStorage);

test('each key is stored, and only a program swept away becomes a version', () => {
  const mine = tab();
  mine.type(LONG);
  mine.type(`${LONG}\n`);
  expect(kept()).toEqual([`${LONG}\n`]);
  mine.type('x');
  expect(kept()).toEqual(['x', `${LONG}\n`]);
});

test('a tab that has not heard of another’s work keeps it as a version', () => {
  const [a, b] = [tab(), tab()];
  a.type('from a');
  b.type('from b');
  a.type('from a, again');
  expect(kept()).toEqual(['from a, again', 'from b', 'from a']);
});

test('undoing a replacement keeps what was typed since, and restores the language', () => {
  const mine = tab();
  mine.type('mine');
  const undo = mine.replace({ language: 'cpp', text: 'opened\r\n' });
  mine.type('opened\nand changed');
  mine.choose('python');
  undo();
  expect(kept()).toEqual(['mine', 'opened\nand changed', 'mine']);
  expect(tab().language.value).toBe('cpp');
});

test('the oldest versions make room, and the latest always stays', () => {
  const mine = tab();
  for (let i = 0; i < 30; i++) mine.replace({ language: 'cpp', text: String(i) });
  expect(kept().slice(0, 2)).toEqual(['29', '28']);
  expect(kept()).toHaveLength(21);
  for (const letter of 'abcd') mine.replace({ language: 'cpp', text: letter.repeat(250_000) });
  expect(kept().map((text) => text[0])).toEqual(['d', 'c', 'b']);
});

test('a full store is reported, and a damaged one is ignored', () => {
  for (const key of ['cpp', 'versions', 'language']) localStorage.setItem(`leitai:code:duel:${key}`, '{"a":');
  const mine = tab();
  expect(kept(mine)).toEqual([undefined]);
  vi.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new Error('full');
  });
  mine.type('a');
  expect([mine.isUnstored.value, ...kept(mine)]).toEqual([true, 'a']);
  mine.type('ab');
  expect([mine.isUnstored.value, ...kept()]).toEqual([false, 'ab']);
});
