import { expect, test } from 'vitest';
import { fuzzLinks } from '../../../fuzz/links.ts';
import { fromHash, toHash } from './link.ts';

test('a short value stays readable, and a long one is packed', () => {
  expect(toHash({ route: 'a', params: { rules: 'wall:stop,cells:9', at: undefined } })).toBe(
    '#/a?rules=wall:stop,cells:9&v=1',
  );
  const link = { route: 'a', params: { in: '擂 1\n'.repeat(9000) } };
  expect(toHash(link)).toMatch(/^#\/a\?in\.z=[\w-]{1,300}&v=1$/);
  expect(fromHash(`file:///E:/leitai.html${toHash(link)}`)).toEqual(link);
});

test('mutated links are refused or round-trip', () => {
  expect(fuzzLinks((tried) => tried < 20_000)).toBe(20_000);
});
