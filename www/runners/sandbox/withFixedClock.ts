// A traced run is repeated to fetch snapshots, so its clocks and random numbers must be the same each time.
import { OUTPUT_BYTES, TRACE_MS } from '../base/limits.ts';
import type { Trace } from '../base/trace.ts';
import { clock, type Terminal } from './Terminal.ts';

const MOST_PRINTS = 5000;
const START = Date.now();

interface Follower<Result> {
  /** How many entries there are so far. */
  count(): number;
  /** `shouldStop` says that the run should be cut off, while there is still time and output to spare. */
  run(shouldStop: () => boolean): Result;
}

export function withFixedClock<Result>(
  terminal: Terminal,
  isRepeat: boolean,
  { count, run }: Follower<Result>,
): Result & Pick<Trace, 'prints'> {
  const [date, deadline, decoder] = [Date.now, clock() + TRACE_MS, new TextDecoder()];
  const prints: Trace['prints'] = [];
  let [ticks, seed] = [0, 1];
  const nextRandom = () => (seed = (seed * 48_271) % (2 ** 31 - 1));
  performance.now = () => ticks++;
  Date.now = () => START + ticks++;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(nextRandom));
    return array;
  };
  terminal.onPrint = (bytes) => {
    if (!isRepeat && prints.length < MOST_PRINTS) prints.push([count() - 1, decoder.decode(bytes, { stream: true })]);
  };
  // A repeat has to get as far as the first run did, on a machine that may be busier.
  terminal.allow(isRepeat ? 10 * TRACE_MS : TRACE_MS);
  try {
    return { ...run(() => !isRepeat && (clock() > deadline || terminal.spent > OUTPUT_BYTES / 2)), prints };
  } finally {
    Date.now = date;
    Reflect.deleteProperty(performance, 'now');
    Reflect.deleteProperty(crypto, 'getRandomValues');
  }
}
