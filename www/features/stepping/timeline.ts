// One timeline for a program's lines and its game's steps.

export interface LinesAndSteps {
  /** The number of each line, in the order in which they ran. */
  lines: ArrayLike<number>;
  /** How many lines have run at the end of each step, from step 0, or undefined if that is not known. */
  ends?: number[] | undefined;
}

/** The step that line index `at` belongs to: 0 before the first step, and one past the last step after it. */
export function stepAt(ends: number[], at: number): number {
  let [low, high] = [0, ends.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ends[middle] as number) > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function linesOfStep({ lines, ends = [] }: LinesAndSteps, step: number): number[] {
  const found = new Set<number>();
  for (let at = ends[step - 1] ?? 0; at < (ends[step] ?? lines.length); at++) found.add(lines[at] as number);
  return [...found];
}

/**
 * Where the stage stands after a line, in steps. It plays on a little with each line, except in a live game, where
 * nothing happens until the program makes its move.
 */
export function stagePosition(ends: number[], at: number, isLive: boolean): number {
  const step = stepAt(ends, at);
  const [start, end] = [ends[step - 1], ends[step]];
  if (isLive) return Math.max(0, stepAt(ends, at + 1) - 1);
  if (start === undefined || end === undefined) return Math.max(0, step - 1);
  return step - 1 + (at + 1 - start) / (end - start);
}

/** The inverse of `stagePosition`: the line index for a position of the stage. */
export function lineIndexAt(ends: number[], position: number): number {
  const step = Math.min(Math.ceil(position), ends.length - 1);
  const [start, end] = [ends[step - 1] ?? 0, ends[step] as number];
  return Math.max(0, start + Math.ceil(Math.min(1, position - step + 1) * (end - start) - 1e-6) - 1);
}

/** The next time that a line runs, or else the last time that it did. */
export function runTo({ lines }: LinesAndSteps, at: number, line: number): number | undefined {
  for (let next = at + 1; next < lines.length; next++) if (lines[next] === line) return next;
  for (let last = at; last >= 0; last--) if (lines[last] === line) return last;
  return undefined;
}
