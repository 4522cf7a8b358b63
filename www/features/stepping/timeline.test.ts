import { expect, test } from 'vitest';
import { lineIndexAt, linesOfStep, runTo, stagePosition, stepAt } from './timeline.ts';

// Two lines of reading, steps of three lines, none and four, and a line of printing.
const run = { lines: [1, 2, 3, 4, 5, 3, 4, 4, 6, 7], ends: [2, 5, 5, 9] };

test('each line belongs to one step', () => {
  expect(run.lines.map((_, at) => stepAt(run.ends, at))).toEqual([0, 0, 1, 1, 1, 3, 3, 3, 3, 4]);
  expect([0, 1, 2, 3, 4].map((step) => linesOfStep(run, step))).toEqual([[1, 2], [3, 4, 5], [], [3, 4, 6], [7]]);
});

test('the stage finishes a step with its last line, and leads back to the line that it came from', () => {
  expect([1, 4, 5, 8, 9].map((at) => stagePosition(run.ends, at, false))).toEqual([0, 1, 2.25, 3, 3]);
  for (let at = 1; at < 9; at++) expect(lineIndexAt(run.ends, stagePosition(run.ends, at, false))).toBe(at);
});

test('a live game moves only on the line that makes the move', () => {
  expect(run.lines.map((_, at) => stagePosition(run.ends, at, true))).toEqual([0, 0, 0, 0, 2, 2, 2, 2, 3, 3]);
});

test('a click runs on to a line, or back to it if it never runs again', () => {
  expect([4, 3, 1, 8].map((line) => runTo(run, 5, line))).toEqual([6, 5, 0, undefined]);
});
