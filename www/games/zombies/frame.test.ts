import { expect, test } from 'vitest';
import { everythingIn, open } from '../../../tests/unit/helpers.ts';

function screenOf(params, presenting) {
  const page = open('zombies', params);
  page.send({ type: 'present', on: presenting });
  const screen = page.screen();
  const { line } = screen.view.frame;
  return everythingIn({ ...screen, lines: [1, 2, 3].map(line), row: screen.view.log.row(1) });
}

test('while hidden, nothing holds K, a total or a verdict', () => {
  // K is 4000, and the totals are 9000, 1000 and 0.
  const params = { in: '3 4500 0 0 0 500 0 0 0 0', picks: '2,1', at: '1' };
  for (const secret of [/\b4000\b/, /\b9000\b/, /cost \d/]) {
    expect(screenOf({ ...params, view: 'review' }, false)).toMatch(secret);
    expect(screenOf({ ...params, view: 'review' }, true)).not.toMatch(secret);
  }
});

test('the proof is handed over a step at a time', () => {
  const has = (at) =>
    ['total', 'owner', 'rank', 'gives'].filter((key) =>
      everythingIn(open('zombies', { view: 'proof', at }).screen().view.frame.proof).includes(key),
    );
  expect(['1', '2', '3', '4', '5'].map((at) => has(at).length)).toEqual([0, 1, 2, 3, 4]);
});

test('the full proof is the proof with four steps before it', () => {
  const shown = (view, at) => everythingIn(open('zombies', { view, at }).screen().view.frame.proof);
  expect(shown('full-proof', '6')).toBe(shown('proof', '2'));
});

test('letters stand in for a cell on a board with nothing off its diagonal', () => {
  const cellOf = (params) => open('zombies', { ...params, view: 'proof' }).screen().view.frame.proof.cell;
  expect(cellOf({})).toEqual({ row: 3, column: 1, count: 5 });
  for (const text of ['1 7', '2 5 0 0 1']) expect(cellOf({ in: text }).count).toBe('a');
});

test('a tree’s margins rise a level at each step', () => {
  const known = (at) => {
    const { root } = open('zombies', { view: 'tree', at }).screen().view.frame.tree;
    return [root, ...root.branches].map(({ margin }) => margin);
  };
  expect(['0', '1', '2'].map(known)).toEqual([Array(4).fill(undefined), [undefined, 9, 3, 3], [9, 9, 3, 3]]);
});

test('a lesson marks the next pick only while a question is about it, and never shows the total asked for', () => {
  const state = open('zombies', { picks: '2,1', at: '0', totals: '1' }).state();
  const seen = (ask, isOpen) => {
    const audience = { hidden: true, peeking: false, place: 'lesson', question: { ask, isOpen } };
    const { marked, line } = state.game.frame(state, audience);
    return [marked, line(2).total];
  };
  expect(seen('kills', true)).toEqual([2, 12]);
  expect(seen('total', true)).toEqual([2, undefined]);
  expect(seen('total', false)).toEqual([undefined, 12]);
  expect(seen('best', true)).toEqual([undefined, 12]);
});
