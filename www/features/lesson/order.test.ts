import { expect, test } from 'vitest';
import { inOrder, isSameOrder, isWholeOrder, shuffled, toggled } from './order.ts';

test('shuffled lines are never in order, and their answer puts them back', () => {
  for (const text of ['ab', 'ba', 'abc', 'cba', 'aab', 'a}b}', 'abcdefgh', 'hgfedcba']) {
    const { choices, answer } = shuffled([...text]);
    expect(choices.join(''), text).not.toBe(text);
    expect(inOrder(choices, answer).join('')).toBe(text);
  }
});

test('an order is whole only with each line once', () => {
  const whole = ['CAB', 'CA', 'CAA', 'CAD', 'CABA', 'cab'].filter((order) => isWholeOrder(['x', 'y', 'z'], order));
  expect(whole).toEqual(['CAB']);
});

test('lines that read the same may change places', () => {
  expect(['BCA', 'CBA', 'ABC'].map((order) => isSameOrder(['}', 'x', '}'], order, 'BAC'))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a second press takes a line out, and the rest close up', () => {
  expect([...'CABA'].reduce(toggled, '')).toBe('CB');
});
