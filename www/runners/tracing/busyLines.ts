// The lines on which a slow run spends itself. A loop that only reads a long input is never one of them.

/** `lines` run again and again from the index `start` on, and `at` is one round later. */
export interface BusyLines {
  lines: number[];
  /** Their share of all the lines that ran. */
  share: number;
  start: number;
  at: number;
}

/** A loop that reads passes each of its lines about once for a word of the input, and has fewer lines than this. */
const READING = { passes: 2, lines: 20 };
const LONGEST_ROUND = 200;

const wordsIn = (input: string): number => input.split(/\s+/).length;

function described(run: Uint32Array, busy: Set<number>, start: number, count: number): BusyLines {
  const again = run.indexOf(run[start] as number, start + 1);
  const at = again > 0 && again < start + LONGEST_ROUND ? again : start;
  return { lines: [...busy].sort((a, b) => a - b), share: count / run.length, start, at };
}

/** The loop that a run was in when it was cut off. */
export function lastLoop(run: Uint32Array, input: string): BusyLines | undefined {
  const inLoop = new Set(run.subarray(Math.floor(run.length * 0.8)));
  let start = run.length;
  while (inLoop.has(run[start - 1] as number)) start--;
  const count = run.length - start;
  return count > READING.lines * wordsIn(input) ? described(run, inLoop, start, count) : undefined;
}

/** The lines of a whole run that it passes most often. */
export function busiestLines(run: Uint32Array, input: string): BusyLines | undefined {
  const passes: number[] = [];
  for (const line of run) passes[line] = (passes[line] ?? 0) + 1;
  const most = passes.reduce((a, b) => Math.max(a, b), 0);
  const least = Math.max(most / 2, READING.passes * wordsIn(input));
  const busy = new Set(passes.flatMap((count, line) => (count > least ? line : [])));
  const count = [...busy].reduce((sum, line) => sum + (passes[line] as number), 0);
  const start = run.findIndex((line) => busy.has(line));
  return start < 0 ? undefined : described(run, busy, start, count);
}
