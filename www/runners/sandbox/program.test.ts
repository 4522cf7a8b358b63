import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { programIn } from './program.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** How runs end when their tries take so long, in turn, against 2 s. Every try must be used. */
async function endsOf(runs, durations) {
  const start = async () => ({
    hasEnded: false,
    end() {
      this.hasEnded = true;
    },
    call() {
      const ms = durations.shift();
      this.onNote({ kind: 'time', ms: 2000 });
      return new Promise((resolve) => setTimeout(() => resolve({ end: 'exited', files: [] }), ms));
    },
  });
  const [program, ends] = [programIn({ start }, new AbortController().signal), []];
  while (ends.length < runs) {
    const run = program.run({ input: '', isLive: false });
    await vi.runAllTimersAsync();
    ends.push((await run).end);
  }
  expect(durations).toEqual([]);
  return ends;
}

test('a stall does not fail a program, however often it comes', async () => {
  expect(await endsOf(3, [10, 5000, 10, 5000, 10])).toEqual(['exited', 'exited', 'exited']);
});

test('a program that is out of time twice over gets no more second tries', async () => {
  expect(await endsOf(3, [5000, 5000, 5000, 10])).toEqual(['time-limit', 'time-limit', 'exited']);
});
