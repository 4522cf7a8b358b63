import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';

const SHORT = '3 X 1 1 1 1 Z 2 1 1 1';
const type = (page, text) => page.send({ type: 'draft', name: 'in', draft: { text } });
const run = (page, text, file) => page.send({ type: 'text', name: 'in', text, file });

test('two sessions share nothing', () => {
  const [a, b] = [open('duel'), open('duel')];
  run(a, SHORT);
  a.send({ type: 'present', on: true });
  expect([b.params(), b.session.presenting.value, b.session.canUndo.value]).toEqual([{}, false, false]);
});

test('a draft outlasts steps, the form, the rules and a visit elsewhere', () => {
  const page = open('duel');
  type(page, '7 X');
  page.send({ type: 'forward' });
  page.play({ type: 'steps', steps: 9 });
  page.send({ type: 'rules', link: 'wall:stop' });
  for (const route of ['iq', 'duel']) page.send({ type: 'visit', route });
  expect([page.draft(), page.state().model.length]).toEqual([{ text: '7 X' }, 9]);
});

test.each([
  ['a file', (page) => run(page, SHORT, 'a.txt')],
  ['an example', (page) => page.send({ type: 'example', example: page.state().game.examples[1] })],
  ['a saved game', (page) => page.send({ type: 'open', link: { route: 'duel', params: { in: SHORT } } })],
  ['discarding it', (page) => page.send({ type: 'discardDraft', name: 'in' })],
])('%s replaces a draft, says so, and can be undone', (_, replace) => {
  const page = open('duel', { at: '4' });
  type(page, '7 X');
  replace(page);
  expect([page.draft(), page.session.notice.value.action.label]).toEqual([undefined, 'undo']);
  page.send({ type: 'undo' });
  expect([page.draft(), page.params()]).toEqual([{ text: '7 X' }, { at: '4' }]);
});

test('a refused file leaves what was typed, and its error goes with the next good change', () => {
  const page = open('duel');
  type(page, '7 X');
  run(page, '1 2 3', 'bad.txt');
  expect(page.draft()).toMatchObject({ text: '7 X', error: { file: 'bad.txt' } });
  page.send({ type: 'rulesFile', text: 'leitai-rules 1\ngame: duel\nwall: stop' });
  expect(page.draft()).toEqual({ text: '7 X' });
});

test('each page undoes its own edits, latest first, and steps are none', () => {
  const page = open('duel');
  for (const steps of [5, 6]) page.play({ type: 'steps', steps });
  page.send({ type: 'forward' });
  page.send({ type: 'visit', route: 'iq' });
  expect(page.session.canUndo.value).toBe(false);
  page.send({ type: 'visit', route: 'duel' });
  const lengths = [1, 2, 3].map(() => page.send({ type: 'undo' }) ?? page.state().model.length);
  expect(lengths).toEqual([5, 40, 40]);
  expect([1, 2, 3].map(() => page.send({ type: 'redo' }) ?? page.state().model.length)).toEqual([5, 6, 6]);
});

test('nothing is undone during a presentation', () => {
  const page = open('duel');
  page.play({ type: 'steps', steps: 5 });
  page.send({ type: 'present', on: true });
  page.send({ type: 'undo' });
  expect(page.state().model.length).toBe(5);
});

test('a large input is shown only once it is stored, unless another has overtaken it', async () => {
  const waiting = [];
  const store = (params) => (params.in === SHORT ? new Promise((done) => waiting.push(done)) : undefined);
  const page = open('duel', {}, { store });
  run(page, SHORT);
  page.send({ type: 'forward' });
  expect(page.params()).toEqual({ at: '1' });
  await waiting.pop()();
  expect(page.params()).toEqual({ in: SHORT });

  page.send({ type: 'undo' });
  run(page, SHORT);
  run(page, '9 X 1 1 1 1 Z 2 1 1 1');
  await waiting.pop()();
  expect(page.state().model.length).toBe(9);
});

test('a link that is refused changes nothing', () => {
  const page = open('duel', { at: '4' });
  for (const link of [
    { route: 'chess', params: {} },
    { route: 'iq', params: { opponent: 'me' } },
    { route: 'homework', params: { game: 'chess' } },
  ])
    expect(page.send({ type: 'open', link })).toBeDefined();
  expect([page.state().game.id, page.params()]).toEqual(['duel', { at: '4' }]);
});
