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
    expect(screenOf({ ...params, totals: '1' }, false)).toMatch(secret);
    expect(screenOf(params, true)).not.toMatch(secret);
  }
});

test('the proof is handed over a step at a time', () => {
  const has = (at) =>
    ['total', 'owner', 'rank', 'gives'].filter((key) =>
      everythingIn(open('zombies', { view: 'proof', at }).screen().view.frame.proof).includes(key),
    );
  expect(['1', '2', '3', '4', '5'].map((at) => has(at).length)).toEqual([0, 1, 2, 3, 4]);
});
