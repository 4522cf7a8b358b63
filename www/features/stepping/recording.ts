// A short run of a program, kept whole so that it plays without the packs. docs/formats.md has the format.
import * as v from 'valibot';
import type { Snapshot } from '../../runners/base/snapshot.ts';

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

const DEEPEST_VALUE = 8;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const OPTIONAL_TEXT = v.optional(v.string());

/** A variable's value, with groups nested at most `levels` deep. */
function valueSchema(levels: number): v.GenericSchema {
  const group = v.object({
    around: v.array(v.string()),
    items: v.array(levels > 0 ? valueSchema(levels - 1) : v.never()),
    keys: v.optional(v.array(v.string())),
    more: v.optional(COUNT),
  });
  return v.union([v.null(), v.string(), group, v.object({ items: v.optional(v.never()), hidden: v.string() })]);
}

const VARIABLE = v.tuple([v.string(), valueSchema(DEEPEST_VALUE), v.optional(COUNT)]);
const CALL = v.object({ name: v.string(), depth: COUNT, line: COUNT, variables: v.array(VARIABLE) });
const SNAPSHOT = v.object({
  calls: v.array(CALL),
  calling: OPTIONAL_TEXT,
  unset: OPTIONAL_TEXT,
  printed: OPTIONAL_TEXT,
});

export const RECORDING = v.pipe(
  v.object({
    lines: v.pipe(v.array(COUNT), v.nonEmpty(), v.maxLength(MOST_RECORDED)),
    // A snapshot is kept as it is, because parsing would fill its variables' tuples out.
    snapshots: v.array(v.custom<Snapshot>((snapshot) => v.is(SNAPSHOT, snapshot))),
    ends: v.optional(v.pipe(v.array(COUNT), v.nonEmpty())),
    fault: OPTIONAL_TEXT,
  }),
  v.check(({ lines, snapshots }) => snapshots.length === lines.length),
  v.check(({ lines, ends = [] }) => ends.every((end, i) => end <= (ends[i + 1] ?? lines.length))),
);
