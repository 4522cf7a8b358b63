import { expect, test } from 'vitest';
import { everythingIn, open } from '../../../tests/unit/helpers.ts';

function screenOf(input, presenting) {
  const page = open('iq', { in: input, at: '1' });
  page.send({ type: 'present', on: presenting });
  page.send({ type: 'peek' });
  const { input: _, ...screen } = page.screen();
  return everythingIn(screen);
}

test('while hidden, games that begin alike look alike, however they end', () => {
  const [lost, won] = ['IQIQIQATTACK3IQIQ', 'IQATTACK1IQIQIQIQ'];
  expect(screenOf(lost, false)).not.toBe(screenOf(won, false));
  expect(screenOf(lost, true)).toBe(screenOf(won, true));
  expect([false, true].map((presenting) => /peeked|analysis/.test(screenOf(lost, presenting)))).toEqual([true, false]);
});
