import { expect, test } from 'vitest';
import { findSteps, stepsOfPlay } from './steps.ts';

const range = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** `program(n)` gives the lines of a run with n steps. */
const stepsOf = (program, count) =>
  findSteps(Uint32Array.from(program(count)), count, async (steps) => Uint32Array.from(program(steps)));

test("a step's lines are what a run does beyond a run with one step fewer", async () => {
  const body = (step) => [3, 4, ...(step % 3 ? [] : [5, 6, 5, 6]), 7];
  const program = (n) => [1, 2, ...range(n).flatMap(body), 3, 8];
  for (const count of [1, 2, 3, 40]) {
    const { ends } = await stepsOf(program, count);
    expect(ends).toEqual([0, ...range(count)].map((step) => program(step).length - 2));
  }
});

test('steps after the program has left its loop have no lines', async () => {
  const program = (n) => [1, ...range(Math.min(n, 2)).flatMap(() => [2, 3, 4]), 2, ...(n > 2 ? [3, 5] : []), 6];
  expect((await stepsOf(program, 5)).ends).toEqual([1, 4, 7, 10, 10, 10]);
});

test('of a loop that cuts the input and a loop that plays, the one that plays is followed', async () => {
  const loop = (n, lines) => [...range(n).flatMap(() => lines), lines[0]];
  const program = (n) => [1, ...loop(n, [2, 3]), ...loop(n, [4, 5, 6, 7]), 8];
  expect(await stepsOf(program, 3)).toEqual({ ends: [8, 12, 16, 20], chosenLoop: 4 });
});

test('a program that runs the same lines however many steps there are has none', async () => {
  expect(await stepsOf(() => [1, 2, 3, 2, 3, 4], 5)).toBeUndefined();
});

test('a live game has its steps where the program says its moves', () => {
  const prints = [
    [1, 'HELLO\n'],
    [4, 'MO'],
    [5, 'VE\n'],
    [8, 'MOVE\n'],
  ];
  const stepsIn = (line) => (line === 'MOVE' ? 2 : 0);
  expect(stepsOfPlay({ prints, entries: Array(12) }, 5, stepsIn).ends).toEqual([2, 6, 6, 9, 9, 12]);
});
