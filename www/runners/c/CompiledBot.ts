// A bot in C or C++: a process whose `choose` is called, again and again.
import type { BotLimits, Call, Diagnostic, Reply } from '../../generated/lab/leitai.js';
import { MIB } from '../base/limits.ts';
import { type BotProcess, CallAllowance, forfeiting, NO_CHOOSE, startError, stopped } from '../sandbox/bot.ts';
import type { Ending } from '../sandbox/ending.ts';
import { STACK_TOP } from './addresses.ts';
import type { Process } from './Process.ts';

type Choose = (...call: Call) => number;

/** As `BOT_LINKING` in clang.ts has them. */
interface BotExports {
  leitai_set_up(): void;
  srand(seed: number): void;
  choose?: Choose;
  _Z6chooseiiii?: Choose;
}

/** The top of a call's frame, where C keeps what it will return. */
const RESULT_BYTES = 64;

const chooseIn = (exports: object): Choose | undefined =>
  (exports as BotExports)._Z6chooseiiii ?? (exports as BotExports).choose;

export class CompiledBot implements BotProcess {
  /** Why it cannot be called, if it cannot. */
  readonly error: Diagnostic | undefined;
  /** How its last call ended, unless that returned. */
  ending: Ending | undefined;
  private readonly allowance: CallAllowance;

  /** A traced bot does `slowdown` times the work of a plain one. */
  constructor(
    private readonly process: Process,
    seed: number,
    limits: BotLimits,
    private readonly slowdown = 1,
  ) {
    const { heap, exports } = process;
    const { srand, leitai_set_up } = exports as unknown as BotExports;
    this.allowance = new CallAllowance(limits);
    heap.largestSize = STACK_TOP + limits.memoryMib * MIB;
    this.enter(limits.startMs, () => {
      if (exports.memory.buffer.byteLength > heap.largestSize) process.terminal.stop('memory-limit');
      srand(seed);
      leitai_set_up();
    });
    this.error = this.ending ? startError(this.ending) : chooseIn(exports)?.length === 4 ? undefined : NO_CHOOSE;
  }

  choose(call: Call): Reply {
    if (this.error) return forfeiting(this.error).choose(call);
    const { exports, clock } = this.process;
    const before = clock.usedMs;
    let code = 0;
    // A C function that ends with no `return` then gives NONE, and not the last turn's gesture.
    new Uint8Array(exports.memory.buffer, STACK_TOP - RESULT_BYTES, RESULT_BYTES).fill(0);
    this.enter(this.allowance.nextMs, () => {
      code = Number(chooseIn(exports)?.(...call)) | 0;
    });
    this.allowance.noteCall((clock.usedMs - before) / this.slowdown);
    const line = exports.line?.value || undefined;
    return this.ending ? stopped(this.ending, this.ending.fault?.line ?? line) : { type: 'returned', code, line };
  }

  private enter(ms: number, call: () => void): void {
    const { process } = this;
    process.terminal.startAfresh();
    process.clock.allow(ms * this.slowdown);
    process.exports.__stack_pointer.value = BigInt(STACK_TOP);
    this.ending = process.enter(call);
  }
}
