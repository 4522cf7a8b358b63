import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { allGames } from '../../games/index.ts';

const CASE = '1 X 1 1 1 1 Z 2 1 1 1\n';
const handIn = (path, size = 1) => ({ path, size });
const sizes = (page) => Object.fromEntries(page.state().handIns.map(({ path, size }) => [path, size]));

test('the chosen case lapses with the input that had it, and the whole change can be undone', () => {
  const params = { in: CASE + CASE, mode: 'steps', case: '2', log: 'X 2 1 Z 4 1' };
  const page = open('homework', params);
  page.send({ type: 'game', game: allGames()[1] });
  expect(page.params()).toEqual({ game: 'iq', mode: 'steps' });
  page.send({ type: 'undo' });
  expect(page.params()).toEqual(params);
  page.send({ type: 'text', name: 'in', text: CASE });
  expect(page.state().case).toBe(1);
});

test('hand-ins that were replaced or cleared come back, beside any added since', () => {
  const page = open('homework', { mode: 'class' });
  page.send({ type: 'handIns', found: [handIn('a')] });
  page.send({ type: 'handIns', found: [handIn('a', 2)] });
  page.send({ type: 'clearHandIns' });
  page.send({ type: 'handIns', found: [handIn('b')] });
  page.send({ type: 'undo' });
  expect(sizes(page)).toEqual({ a: 2, b: 1 });
  page.send({ type: 'undo' });
  expect(sizes(page)).toEqual({ a: 1, b: 1 });
});
