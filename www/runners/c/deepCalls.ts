// Runs a program that src/runtime/deep/ has rewritten, keeping the calls for which the browser's stack has no room.
import { STACK_BYTES } from '../base/limits.ts';
import { SAVED_CALLS } from './addresses.ts';

export interface DeepExports {
  memory: WebAssembly.Memory;
  state: WebAssembly.Global;
  stack_used: WebAssembly.Global;
  cursor: WebAssembly.Global;
  long_result: WebAssembly.Global;
  other_result: WebAssembly.Global;
  _start(): unknown;
  /** Each function that can be resumed. */
  [index: number]: (...parameters: false[]) => unknown;
}

/** The program has recursed deeper than it could on a judge. */
export class StackIsFull extends Error {}

const [SAVING, RESUMING] = [1, 2];
/** A saved call has every local, where a judge's stack has only those that are still needed. */
const MOST_SAVED_BYTES = 4 * STACK_BYTES;

export class DeepCalls {
  /** What the call that is being resumed is to be thrown, in place of its result. */
  private thrown: WebAssembly.Exception | undefined;

  /** The import `resumed`. */
  readonly resumed = (): void => {
    const thrown = this.thrown;
    this.thrown = undefined;
    if (thrown) throw thrown;
  };

  /** Like `_start`, this ends only by throwing. */
  run(exports: DeepExports): void {
    const { memory, state, stack_used, cursor, long_result, other_result } = exports;
    // Each batch is the calls that were saved together, the innermost first.
    const batches: { words: Uint32Array; next: number }[] = [];
    let savedBytes = 0;
    for (let call: DeepExports[number] = exports._start; ; ) {
      [stack_used.value, cursor.value] = [0, SAVED_CALLS];
      try {
        // `false` is a 0 of any type.
        const result = call(...Array<false>(call.length).fill(false));
        if (typeof result === 'bigint') long_result.value = result;
        else other_result.value = result ?? 0;
      } catch (thrown) {
        if (!(thrown instanceof WebAssembly.Exception) || !batches.length) throw thrown;
        this.thrown = thrown;
      }
      if (state.value === SAVING) {
        batches.push({ words: new Uint32Array(memory.buffer.slice(SAVED_CALLS, cursor.value)), next: 0 });
        savedBytes += cursor.value - SAVED_CALLS;
        if (savedBytes > MOST_SAVED_BYTES) throw new StackIsFull();
      }
      const batch = batches.at(-1) as (typeof batches)[number];
      const { words, next } = batch;
      batch.next += 2 * ((words[next + 1] as number) & 0xffff);
      new Uint32Array(memory.buffer, SAVED_CALLS).set(words.subarray(next, batch.next));
      savedBytes -= 4 * (batch.next - next);
      if (batch.next === words.length) batches.pop();
      call = exports[words[next] as number] as DeepExports[number];
      state.value = RESUMING;
    }
  }
}
