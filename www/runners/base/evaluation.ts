// What each statement of a run read and set, so that a value can be followed back. None of it is kept: a question
// is answered by running the program again.
import type { Request } from '../../core/core.ts';
import type { Value } from './snapshot.ts';

/** A statement of the source, or a part that runs by itself: a condition, a clause of a `for`, a function's parameters. */
export interface Statement {
  kind: 'plain' | 'condition' | 'jump' | 'parameters';
  line: number;
  lastLine: number;
  /** The function that it is in, or nothing outside any. */
  function: string;
  /** The innermost condition around it in that function, as an index into the statements. */
  guard?: number;
  /** The student's own functions that it calls. */
  calls: string[];
  /** For `break`, `continue`, `return` and `exit`: the last line of what it skips. */
  skipsTo?: number;
}

/** A variable, an item, a field or a call of the student's own function, with the value that a statement found there. */
export interface Operand {
  text: string;
  value: Value;
  /** The evaluation that last set it, or the `return` that gave it. Nothing if no statement has. */
  setBy?: number;
}

/** One statement, one time that it ran. */
export interface Evaluation {
  /** Evaluations are counted from 0, in the order in which they begin. */
  id: number;
  /** An index into the statements. */
  statement: number;
  /** The entry of the trace in which it ends. */
  at: number;
  /** The statement as the student wrote it, cut at its operands. What it only assigns to is no operand. */
  pieces: (string | Operand)[];
  /** What it set, such as `x.life`, with the new values. */
  results: [string, Value][];
  /** Whether a condition held, or a loop went round. A `switch` has none. */
  outcome?: boolean;
  printed?: string;
  /** Whether it read the input, which is where a value's story ends. */
  readsInput?: boolean;
  /** The last evaluation of its guard in the same call; with no guard, the evaluation that made the call. */
  allowedBy?: number;
}

export type Question =
  /** Which evaluation last set a part of a variable, as the snapshot at an entry shows it? `path` indexes its items. */
  | { about: 'variable'; at: number; depth: number; name: string; declared: number | undefined; path: number[] }
  /** Which evaluation printed the character at this index of `TracedRun.printed`? */
  | { about: 'printed'; index: number }
  | { about: 'evaluation'; id: number }
  /** Those that end from one entry up to another: the last `MOST_EVALUATIONS` of them. */
  | { about: 'entries'; from: number; to: number };

export const MOST_EVALUATIONS = 3000;

export interface Inquiry {
  request: Request;
  question: Question;
}

export interface Answer {
  statements: Statement[];
  /** In the order of their ids. Empty if there is no such evaluation. */
  evaluations: Evaluation[];
}
