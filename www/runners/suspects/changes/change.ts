// A small change to a program, which the search tries against the judge.
import type { Slot } from '../outline/outline.ts';

/**
 * Each kind of change, with how likely it is that one which works is on the guilty line. A change that can fit
 * nearly anything, such as adding 1, says less. The first group are traps of the language. Each has a message `change-<kind>`.
 */
export const LIKELIHOOD = {
  'whole-division': 1,
  'true-division': 1,
  rounding: 1,
  'whole-variable': 1,
  'narrow-type': 1,
  'short-array': 1,
  'by-value': 1,
  'falls-through': 1,
  'bare-or': 1,
  'chained-comparison': 1,
  digit: 1,
  'text-for-number': 1,
  assigns: 1,
  'only-compares': 1,
  'empty-body': 1,
  'missing-braces': 1,
  'reads-line-end': 1,
  'no-address': 1,
  'not-called': 1,
  'not-global': 1,
  unset: 1,
  'pointer-moved': 1,
  'never-updated': 1,
  'worked-out-once': 1,
  strcmp: 1,
  'shared-list': 1,
  'runs-once': 1,
  'not-else': 0.9,
  'only-else': 0.9,

  boundary: 1,
  comparison: 0.85,
  logic: 0.95,
  operator: 0.85,
  brackets: 0.85,
  number: 0.85,
  name: 0.85,
  text: 0.85,
  'more-conditions': 0.8,
  'fewer-conditions': 0.85,
  'fixed-condition': 0.6,
  offset: 0.6,
  removal: 0.8,
  move: 0.9,
  'block-move': 0.84,
  'not-repeated': 0.9,
  update: 0.85,
  'branch-order': 0.9,
  insertion: 0.7,
};

export type ChangeKind = keyof typeof LIKELIHOOD;

/** Where something stands in the source. */
export type Span = [from: number, to: number];

export interface Edit {
  slot: Slot;
  text: string;
}

export interface Change {
  kind: ChangeKind;
  edits: Edit[];
  /** What is wrong, if the change is right. It is empty where something is missing. */
  span: Span;
  /** The parts of the span to leave blank, if not all of it. */
  blanks?: Span[];
  /** What the sentence about its kind speaks of. */
  subject?: string;
  /** Whether the span is simply taken out, or where it is moved to. */
  isRemoval?: boolean;
  destination?: number;
  /** Whether it is two changes at once, of which the span shows only one. */
  isPair?: boolean;
  /** Whether the code is nearly sure to be wrong, whatever comes of changing it. */
  isGlaring?: boolean;
  /** Another place that is as likely to be at fault, such as a statement that this one is moved past. */
  otherPlace?: number | undefined;
  /** It alters a declaration that no slot holds, so it needs a build of its own. */
  needsBuild?: boolean;
}

/** Puts `replacement` in place of a span within a slot. */
export function replace(text: string, slot: Slot, kind: ChangeKind, span: Span, replacement: string): Change {
  return {
    kind,
    span,
    isRemoval: !replacement,
    edits: [{ slot, text: text.slice(slot.from, span[0]) + replacement + text.slice(span[1], slot.to) }],
  };
}

/** The whole program, changed. */
export function applied(text: string, edits: Edit[]): string {
  const lastFirst = [...edits].sort((a, b) => b.slot.from - a.slot.from || b.slot.to - a.slot.to);
  return lastFirst.reduce((made, { slot, text: put }) => made.slice(0, slot.from) + put + made.slice(slot.to), text);
}
