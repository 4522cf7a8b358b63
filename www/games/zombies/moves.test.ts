import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';

const BOARD = { in: '2 1 2 3 4', picks: '1,2' };

test('a board of the user’s that another replaces is offered back', () => {
  const page = open('zombies', BOARD);
  page.play({ type: 'generate', changes: { seed: 5 } });
  expect(page.session.notice.value).toMatchObject({ content: { message: 'input-replaced' } });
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
])('watching a wrong strategy ends with %s', (_, end) => {
  const page = open('zombies', { seat: 'watch', bot: 'diagonal' });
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

test('what is worked out for the tree leaves the user’s picks on the board', () => {
  const page = open('zombies', { picks: '2,1' });
  for (const show of ['tree', 'game']) page.play({ type: 'show', show });
  expect([page.params(), page.screen().view.frame.scores]).toEqual([{ picks: '2,1' }, [1, 4]]);
});

test('a program’s picks are played with Billy’s replies, as far as the first that is refused', () => {
  const { game, scene } = open('zombies', { in: '4 8 3 2 1 4 5 2 1 3 2 1 0 1 2 1 0' }).state();
  expect(game.withPrinted(scene, 'PICK 4\nPICK 3\n').picks).toEqual([4, 1, 3, 2]);
  expect(game.withPrinted(scene, 'PICK 4\nPICK 1\nPICK 3\n').picks).toEqual([4, 1]);
});
