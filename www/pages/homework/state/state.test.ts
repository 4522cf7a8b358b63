import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../../tests/unit/helpers.ts';
import { documents } from '../../../app/storage/documents.ts';
import { assignmentsInUse, classesInUse, marksId } from '../../../features/documents/assignments.ts';
import { MARKS } from '../../../features/documents/kinds.ts';

const CASE = '1 X 1 1 1 1 Z 2 1 1 1\n';
const SAVED = {
  format: 'leitai-marks',
  version: 1,
  params: { game: 'duel', seed: '1' },
  roster: '1001 甲',
  marks: { 1001: { score: 0, comment: '好' } },
  files: [{ path: '1001.txt', modified: '', text: 'X 1 1' }],
};

beforeEach(freshStorage);

test('an assignment is kept once it is changed, and a link that sets nothing then finds it', () => {
  const page = open('homework', { mode: 'class' });
  expect(assignmentsInUse()).toEqual([]);
  page.send({ type: 'text', name: 'in', text: CASE });
  expect([assignmentsInUse().length, classesInUse().length]).toEqual([1, 0]);
  expect(open('homework', { mode: 'class' }).params()).toMatchObject({ id: page.params().id, in: CASE });
  expect(open('homework', { mode: 'class', in: '2 X 1 1 1 1 Z 2 1 1 1' }).params().id).not.toBe(page.params().id);
  page.send({ type: 'undo' });
  expect([assignmentsInUse(), page.params().in]).toEqual([[], undefined]);
});

test('the keys of one text are undone together, and not from another class', () => {
  const page = open('homework', { mode: 'class' });
  page.send({ type: 'class', changes: { roster: '1 甲' } });
  const first = { ...page.state() };
  for (const comment of ['a', 'ab', 'abc']) page.send({ type: 'mark', key: '#1', changes: { comment } });
  page.send({ type: 'anotherClass' });
  expect(page.session.canUndo.value).toBe(false);
  page.send({ type: 'show', batchId: first.batchId });
  page.send({ type: 'undo' });
  expect(documents.get(MARKS, marksId(first))).toEqual({});
});

test('a saved class opens beside what is kept, and opening it again replaces no mark', () => {
  const page = open('homework', { mode: 'class' });
  page.send({ type: 'text', name: 'in', text: CASE });
  page.send({ type: 'openSaved', saved: SAVED });
  page.send({ type: 'mark', key: '1001.txt', changes: { score: 50 } });
  page.send({ type: 'openSaved', saved: SAVED });
  expect(assignmentsInUse()).toHaveLength(2);
  expect(documents.get(MARKS, marksId(page.state()))).toEqual({ '1001.txt': { score: 50, comment: '好' } });
});

test.each([
  { marks: { 1001: { score: 101 } } },
  { files: [{ path: 'a', modified: '', text: '', flaw: 'melted' }] },
  { params: { game: 'chess' } },
  { params: { in: 'no duel' } },
])('a damaged class is refused, and nothing of it is kept: %o', (damage) => {
  expect(open('homework').send({ type: 'openSaved', saved: { ...SAVED, ...damage } })).toBeDefined();
  expect(assignmentsInUse()).toEqual([]);
});

test.each([
  [{ out: 'X 1 1' }, 'duel/code', { tab: 'hand', out: 'X 1 1' }],
  [{ game: 'iq', mode: 'steps', log: 'IQ' }, 'iq/code', { tab: 'hand', log: 'IQ' }],
  [{ view: 'sheet', seed: '7', title: 'T' }, 'duel/problem', { sheet: '1', seed: '7', title: 'T' }],
])('a link to what has moved leads there: %o', (params, route, moved) => {
  const page = open('homework', params);
  expect([page.session.current.value.page.id, page.params()]).toMatchObject([route, moved]);
});
