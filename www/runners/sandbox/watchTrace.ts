// What every traced run needs: to know which line printed what, and when to stop.
import { TRACE_MS } from '../base/limits.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import type { Terminal } from './Terminal.ts';

const MOST_PRINTS = 5000;
/** Python's worker puts a clock of its own in this one's place. */
const realClock = performance.now.bind(performance);

/**
 * `count` gives the number of entries so far. `shouldStop` says that the run should be cut off, while there is still
 * time and output to spare. A run that is repeated for its snapshots has to get as far as the first did.
 */
export function watchTrace(
  terminal: Terminal,
  { watchFrom }: TraceRequest,
  count: () => number,
): { prints: Trace['prints']; shouldStop(): boolean } {
  const [isRepeat, deadline, decoder] = [watchFrom !== undefined, realClock() + TRACE_MS, new TextDecoder()];
  const prints: Trace['prints'] = [];
  terminal.onPrint = (bytes) => {
    if (isRepeat || prints.length > MOST_PRINTS) return;
    const [at, text, last] = [count() - 1, decoder.decode(bytes, { stream: true }), prints.at(-1)];
    if (last?.[0] === at) last[1] += text;
    else prints.push([at, prints.length < MOST_PRINTS ? text : '…']);
  };
  return { prints, shouldStop: () => !isRepeat && (realClock() > deadline || terminal.outputUsed > 0.5) };
}
