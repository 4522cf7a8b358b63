import { expect, test } from 'vitest';
import { StepStack } from './undo.ts';

function kept(inputs) {
  const stack = new StepStack();
  for (const input of inputs) stack.push({ scope: 'a', params: { in: input }, drafts: {}, reverts: [] });
  return inputs.filter(() => stack.pop('a')).length;
}

test('old inputs are forgotten before they fill the memory, but never the latest', () => {
  const [a, b, c] = [...'abc'].map((letter) => letter.repeat(2_000_000));
  expect(kept([a, b, c])).toBe(2);
  expect(kept([a, a.repeat(5)])).toBe(1);
});

test('moves on one large input are all kept', () => {
  expect(kept(Array(20).fill('a'.repeat(9_000_000)))).toBe(20);
});
