// What a Python traceback says of how a run ended.
import { pythonFault } from '../../generated/lab/leitai.js';
import { type Ending, notJudged } from '../sandbox/ending.ts';

/** The last lines of tracebacks that say only how this Python differs from a judge's, and the code for each. */
const OUR_LIMITS: [RegExp, string][] = [
  [/^RecursionError: Stack overflow/m, 'too-deep'],
  [/^OverflowError: Python int too large to convert to C (ssize_t|long)/m, 'narrow-python'],
  [/^(RuntimeError: can't start new thread|OSError: \[Errno 52\])/m, 'unsupported'],
  [
    /^ModuleNotFoundError: .*'(_multiprocessing|_posixshmem|fcntl|termios|pwd)'|in the Pyodide distribution/m,
    'unsupported',
  ],
];

export const ABORTED: Ending = { end: 'crash', fault: { code: 'abort', text: '', toolOutput: '' } };

export const isOutOfMemory = (traceback: string): boolean =>
  /^(MemoryError|OverflowError: cannot fit 'int' into an index)/m.test(traceback);

/** `isShortOfMemory` is whether the browser refused memory that the run was allowed. */
export function afterTraceback(traceback: string, isShortOfMemory: boolean): Ending {
  if (isOutOfMemory(traceback)) return isShortOfMemory ? notJudged('no-memory') : { end: 'memory-limit' };
  const code = OUR_LIMITS.find(([words]) => words.test(traceback))?.[1];
  return code ? notJudged(code) : { end: 'crash', fault: pythonFault(traceback) };
}
