import { expect, test } from 'vitest';
import { busiestLines, lastLoop } from './busyLines.ts';

const rounds = (count, lines) => Array(count).fill(lines).flat();
const input = '7 '.repeat(400);
const reading = [1, ...rounds(400, [2, 3, 4])];

test('a loop that reads the input is never called busy', () => {
  expect(lastLoop(Uint32Array.from(reading), input)).toBeUndefined();
  expect(busiestLines(Uint32Array.from([...reading, 5, 6]), input)).toBeUndefined();
});

test('a loop that does far more than the input asks is', () => {
  const run = Uint32Array.from([...reading, ...rounds(5000, [6, 7])]);
  const expected = { lines: [6, 7], share: 10_000 / 11_201, start: 1201, at: 1203 };
  expect([lastLoop(run, input), busiestLines(run, input)]).toEqual([expected, expected]);
});
