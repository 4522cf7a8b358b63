import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';

const BOARD = { in: '2 1 2 3 4', picks: '1,2' };

function demonstrating() {
  const page = open('zombies', BOARD);
  page.play({ type: 'demonstrate', ...page.screen().view.frame.counterexamples()[0] });
  return page;
}

test('a demonstration is named, and gives the user’s game back', () => {
  const page = demonstrating();
  expect(page.screen().differences).toEqual(['Red’s strategy: Going by the diagonal']);
  page.send({ type: 'undo' });
  expect(page.params()).toEqual(BOARD);
});

test.each([
  ['a new game', (page) => page.play({ type: 'newGame' })],
  ['taking a seat', (page) => page.play({ type: 'seat', seat: 'you' })],
  ['another board', (page) => page.play({ type: 'generate', changes: {} })],
  ['an edit', (page) => page.play({ type: 'editCell', count: 1 })],
  ['an input', (page) => page.send({ type: 'text', name: 'in', text: '1 5' })],
  ['Reset', (page) => page.send({ type: 'reset' })],
])('a demonstration ends with %s', (_, end) => {
  const page = demonstrating();
  end(page);
  expect(page.state().scene).toMatchObject({ seat: 'you', bot: 'best' });
});

test('reaching K against a weak Billy is not called reaching K', () => {
  const page = open('zombies', { in: '3 5 0 0 0 0 9 0 9 1', bot: 'diagonal' });
  for (const number of [2, 3]) page.play({ type: 'pick', number });
  expect(page.screen().sentence).toContain('not playing his best');
});

test('a refused pick, and an older model, leave the game on the board as it is', () => {
  const page = open('zombies');
  const { frame: start } = page.screen().view;
  page.play({ type: 'pick', number: 2 });
  expect(page.play({ type: 'pick', number: 1 })).toMatchObject({ cause: { kind: 'pick-taken' } });
  expect([start.line(2).owner, page.screen().view.frame.line(2).owner]).toEqual([undefined, 'first']);
});

test('what is worked out for a wrong strategy or the tree leaves the user’s picks on the board', () => {
  const page = open('zombies', { picks: '2,1' });
  const { frame } = page.screen().view;
  expect(['diagonal', 'row', 'kills'].map(frame.analysis.shortfall)).toEqual([0, 6, 0]);
  expect([1, 2, 3].map((number) => frame.line(number).owner)).toEqual(['second', 'first', undefined]);
  for (const show of ['tree', 'game']) page.play({ type: 'show', show });
  expect([page.params(), page.screen().view.frame.scores]).toEqual([{ picks: '2,1' }, [1, 4]]);
});

test('choosing how the computer plays ends a game for two', () => {
  const page = open('zombies', { players: '2', picks: '2' });
  page.play({ type: 'bot', bot: 'row' });
  expect(page.params()).toEqual({ bot: 'row' });
});
