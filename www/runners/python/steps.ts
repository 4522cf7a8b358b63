// What the tracing of a program and of a bot have in common.
import { MOST_EVALUATIONS, type Question } from '../base/evaluation.ts';
import { TRACE_LINES } from '../base/limits.ts';
import { DEEPEST, DEPTH, SHOWN } from '../base/trace.ts';

/** For tracer.py, with a `limit` and a `watchFrom`. */
export const TRACE_SETTINGS = { depth: DEPTH, deepest: DEEPEST, shown: SHOWN };
/** For inquiry.py, with a `Search`. */
export const INQUIRY_SETTINGS = { ...TRACE_SETTINGS, limit: TRACE_LINES, most: MOST_EVALUATIONS };

/** A question, and the evaluations whose operands are known to be needed for it. */
export interface Search {
  question: Question;
  wanted: number[];
}

/** Noting operands is slow, so it may take one run to learn whose are needed, and another to note them. */
export function searchUntilAnswered<Made extends { next?: Search }>(
  question: Question,
  run: (search: Search) => Made,
): Omit<Made, 'next'> {
  for (let search: Search = { question, wanted: [] }; ; ) {
    const { next, ...made } = run(search);
    if (!next) return made;
    search = next;
  }
}

/** The last run that was traced in full, which a run that answers a question must repeat. */
export class SteppedRun {
  private last: { key: string; entries: Uint32Array } | undefined;

  note(key: string, limit: number, entries: Uint32Array): void {
    if (limit === TRACE_LINES) this.last = { key, entries };
  }

  isRepeatedBy(key: string, entries: Uint32Array): boolean {
    const known = this.last?.key === key ? this.last.entries : [];
    return entries.every((entry, at) => entry === (known[at] ?? entry));
  }
}
