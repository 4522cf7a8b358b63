// A short run of a program, kept whole so that it plays without the packs. docs/formats.md has the format.
import type { Call, Snapshot, Value } from '../../runners/base/snapshot.ts';

export const MOST_RECORDED = 400;

export interface Recording {
  /** Each line as it ran, and the variables after it. */
  lines: number[];
  snapshots: Snapshot[];
  /** How many lines have run once each step of the game is over, from step 0. Nothing if that is not known. */
  ends?: number[] | undefined;
  /** Why the last line crashed, in words: the sentences about a crash come with the packs. */
  fault?: string | undefined;
}

type Check = (value: unknown) => boolean;

const DEEPEST_VALUE = 8;

const isText: Check = (value) => typeof value === 'string';
const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every((item) => check(item));
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

function having<Shape>(checks: Record<keyof Shape, Check>): Check {
  return (value) => !!value && Object.entries<Check>(checks).every(([name, check]) => check(Object(value)[name]));
}

function valueWithin(levels: number): Check {
  const isItem: Check = (item) => levels > 0 && valueWithin(levels - 1)(item);
  const isGroup = having({
    around: listOf(isText),
    items: listOf(isItem),
    keys: optional(listOf(isText)),
    more: optional(isCount),
  });
  return (value) =>
    value === null || isText(value) || ('items' in Object(value) ? isGroup(value) : having({ hidden: isText })(value));
}

const isVariable: Check = (pair) =>
  Array.isArray(pair) && isText(pair[0]) && valueWithin(DEEPEST_VALUE)(pair[1] as Value) && optional(isCount)(pair[2]);
const isCall = having<Call>({ name: isText, depth: isCount, line: isCount, variables: listOf(isVariable) });
const isSnapshot = having<Snapshot>({
  calls: listOf(isCall),
  calling: optional(isText),
  unset: optional(isText),
  printed: optional(isText),
});
const isRecording = having<Recording>({
  lines: listOf(isCount),
  snapshots: listOf(isSnapshot),
  ends: optional(listOf(isCount)),
  fault: optional(isText),
});

/** Nothing unless it is a whole recording. */
export function readRecording(value: unknown): Recording | undefined {
  if (!isRecording(value)) return undefined;
  const { lines, snapshots, ends, fault } = value as Recording;
  const areEndsSound = !ends || (ends.length > 0 && ends.every((end, i) => end <= (ends[i + 1] ?? lines.length)));
  const isWhole = lines.length > 0 && lines.length <= MOST_RECORDED && snapshots.length === lines.length;
  return isWhole && areEndsSound ? { lines, snapshots, ends, fault } : undefined;
}
