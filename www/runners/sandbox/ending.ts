// How a run ended, as its worker saw it.
import type { Run } from '../../core/core.ts';

export type Ending = Pick<Run, 'end' | 'fault'>;

/** `code` names a limit of ours, and has a message `source-<code>`. */
export const notJudged = (code: string): Ending => ({ end: 'not-judged', fault: { code, text: '', toolOutput: '' } });

/** Whether the browser's own stack ran out, which is far smaller than a judge's. */
export const isBrowsersStackFull = (thrown: unknown): boolean => /call stack|too much recursion/i.test(String(thrown));
