import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../../tests/unit/helpers.ts';
import { parseSaved } from '../../../app/files/formats.ts';
import { printMarksFile, readRecord } from './record.ts';
import { storeOf } from './store.ts';

const CASE = '1 X 1 1 1 1 Z 2 1 1 1\n';
const OTHER = '2 X 1 1 1 1 Z 2 1 1 1\n';
const file = (path, text = '') => ({ path, modified: '', text });
const received = (files, more) => ({ type: 'received', received: { files, listed: [], hasHandIns: true, ...more } });
const paths = (page) => page.state().store.record.files.map(({ path }) => path);

beforeEach(() => {
  freshStorage();
  storeOf('duel').erase();
});

test('the chosen case lapses with the input that had it, and the whole change can be undone', () => {
  const params = { in: CASE + CASE, mode: 'steps', case: '2', log: 'X 2 1 Z 4 1' };
  const page = open('homework', params);
  page.send({ type: 'game', id: 'iq' });
  expect(page.params()).toEqual({ game: 'iq', mode: 'steps' });
  page.send({ type: 'undo' });
  expect(page.params()).toEqual(params);
  page.send({ type: 'text', name: 'in', text: CASE });
  expect(page.state().case).toBe(1);
});

test('a class that was erased comes back with its input and its marks', () => {
  const page = open('homework', { mode: 'class', in: CASE });
  page.send(received([file('a')]));
  page.state().store.decide({ marks: { 1: { score: 5 } } });
  page.send({ type: 'erase' });
  expect([paths(page), page.params(), localStorage.getItem('leitai:class:duel')]).toEqual([
    [],
    { mode: 'class' },
    undefined,
  ]);
  page.send({ type: 'undo' });
  expect([paths(page), page.params().in, page.state().store.record.marks]).toEqual([['a'], CASE, { 1: { score: 5 } }]);
});

test('an input that comes with hand-ins is taken only where the teacher has given none', () => {
  const page = open('homework', { mode: 'class' });
  page.send(received([], { input: file('in.txt', CASE) }));
  page.send(received([], { input: file('a.zip/in.txt', OTHER) }));
  expect(page.params().in).toBe(CASE);
  page.send(received([], { input: file('in.txt', OTHER), hasHandIns: false }));
  expect(page.params().in).toBe(OTHER);
});

test('a link that sets nothing finds the class with its own input, and undoing reaches the sample', () => {
  const page = open('homework', { mode: 'class' });
  page.send({ type: 'text', name: 'in', text: CASE });
  expect(open('homework', { mode: 'class' }).params().in).toBe(CASE);
  expect(open('homework', {}).params()).toEqual({});
  page.send({ type: 'undo' });
  expect(page.params()).toEqual({ mode: 'class' });
});

test('a saved class reads back whole, and a damaged or newer one is refused', () => {
  const record = {
    params: { game: 'duel', seed: '1' },
    roster: '1 甲',
    prefers: 'programs',
    choices: { a: { owner: '1', counts: true } },
    marks: { 1: { score: 0, comment: '好' } },
    files: [file('a', 'b'), { ...file('c'), flaw: 'damaged' }],
  };
  const read = (text) => () => readRecord(parseSaved(text));
  const text = printMarksFile(record);
  expect(read(text)()).toEqual(record);
  for (const [old, damaged] of [
    ['"score":0', '"score":101'],
    ['"damaged"', '"melted"'],
    ['"version":1', '"version":2'],
  ])
    expect(read(text.replace(old, damaged))).toThrow();
});
