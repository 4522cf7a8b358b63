// Matches a run's lines to the game's steps. Step N's lines are those that a run of N − 1 steps lacks.
import { DEPTH, type Trace } from '../base/trace.ts';

/** Traces the input's first `steps` steps. Resolves to undefined if that run is of no use, or time is up. */
export type RunUpTo = (steps: number) => Promise<Uint32Array | undefined>;

export interface Steps {
  /** How many entries there are once each step is over. Step 0 is whatever comes before the first. */
  ends: number[];
  /** If more than one loop goes through the steps, the line of the one that `ends` follow. */
  chosenLoop?: number | undefined;
}

/** What the whole run does and a shorter one does not. It starts at the line that decides whether to go on. */
interface Extra {
  start: number;
  end: number;
  /** How many different lines it has. */
  variety: number;
}

/** A run that is compared need not be followed further than this. */
export const COMPARED_ENTRIES = 100_000;

function extras(shorter: Uint32Array, whole: Uint32Array): Extra[] {
  const found: Extra[] = [];
  for (let [shorterAt, at] = [0, 0]; shorterAt < shorter.length && at < whole.length; ) {
    if (shorter[shorterAt] === whole[at]) {
      [shorterAt, at] = [shorterAt + 1, at + 1];
      continue;
    }
    const [start, rejoins] = [Math.max(0, at - 1), whole.indexOf(shorter[shorterAt] as number, at)];
    at = rejoins < 0 ? whole.length : rejoins;
    // A loop's last test belongs to no step.
    const end = rejoins > 0 && whole[at - 1] === whole[start] ? at - 1 : at;
    found.push({ start, end, variety: new Set(whole.subarray(start, Math.min(end, start + COMPARED_ENTRIES))).size });
  }
  return found;
}

/** Of a loop that reads, a loop that plays and a loop that prints, the one that plays has the most lines. */
const largest = (all: Extra[]): Extra | undefined => [...all].sort((a, b) => b.variety - a.variety)[0];

function occurrences(whole: Uint32Array, entry: number | undefined, start: number, end: number): number[] {
  const indices: number[] = [];
  for (let at = start; at < end; at++) if (whole[at] === entry) indices.push(at);
  return indices;
}

/** Resolves to undefined if the program's shape hides its steps, as when it works out every answer beforehand. */
export async function findSteps(whole: Uint32Array, count: number, runUpTo: RunUpTo): Promise<Steps | undefined> {
  const extrasOf = async (steps: number) => {
    const shorter = await runUpTo(steps);
    return shorter && extras(shorter, whole);
  };
  const [ofNone, ofOne] = [await extrasOf(0), count > 1 ? await extrasOf(1) : []];
  const loops = (ofOne?.length ? ofOne : ofNone) ?? [];
  const loop = largest(loops);
  if (!loop) return undefined;
  const endIn = (all: Extra[] | undefined) =>
    all && (largest(all.filter(({ start, end }) => start < loop.end && end > loop.start))?.start ?? loop.end);
  const firstEnd = endIn(ofOne) ?? loop.end;
  // With no steps at all a program may leave before its loop.
  const firstTest = whole.indexOf(whole[loop.start] as number);
  const start = Math.min(firstEnd, Math.max(endIn(ofNone) ?? 0, firstTest < firstEnd ? firstTest : 0));

  // Nearly every program passes the same line once for each step. Two runs then confirm what would take them all.
  const tests = occurrences(whole, whole[firstEnd], firstEnd, loop.end);
  let ends = Array.from({ length: count + 1 }, (_, step) => (step ? (tests[step - 1] ?? loop.end) : start));
  const lastCheap = Math.min(count, tests.filter((at) => at < COMPARED_ENTRIES / 2).length);
  const measure = async (step: number) => endIn(await extrasOf(step));
  const holds = async (step: number) => step < 2 || step > count || (await measure(step)) === ends[step];
  if (!((await holds(2)) && (lastCheap <= 2 || (await holds(lastCheap))))) {
    ends = [start, firstEnd];
    for (let step = 2; step <= count; step++) {
      const end = ends[step - 1] === loop.end ? loop.end : await measure(step);
      if (end === undefined || end < (ends[step - 1] as number)) return undefined;
      ends.push(end);
    }
  }
  const isOneOfSeveral = loops.some((other) => other !== loop && 2 * other.variety >= loop.variety);
  return { ends, chosenLoop: isOneOfSeveral ? (whole[loop.start] as number) % DEPTH : undefined };
}

/** For a live game, whose steps follow from what the program prints. `stepsIn` says how many one line makes. */
export function stepsOfPlay({ prints, entries }: Trace, count: number, stepsIn: (line: string) => number): Steps {
  const ends = [0];
  let unfinished = '';
  for (const [at, text] of prints) {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (ends.length === 1 && !stepsIn(line)) ends[0] = at + 1;
      ends.push(...Array<number>(stepsIn(line)).fill(at + 1));
    }
  }
  return { ends: Array.from({ length: count + 1 }, (_, step) => ends[step] ?? entries.length) };
}

/** For a bot, which has a step for each call. */
export function stepsOfCalls({ calls = [], entries }: Trace, count: number): Steps {
  return { ends: [0, ...Array.from({ length: count }, (_, at) => calls[at]?.end ?? entries.length)] };
}
