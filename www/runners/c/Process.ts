// One run of a compiled program, from a new memory. The program can call only what it is given here.
import type { Request } from '../../generated/lab/leitai.js';
import { MIB } from '../base/limits.ts';
import { type Ending, isBrowsersStackFull, notJudged } from '../sandbox/ending.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { Terminal } from '../sandbox/Terminal.ts';
import { WorkClock } from '../sandbox/WorkClock.ts';
import { DeepCalls, type DeepExports } from './deepCalls.ts';
import { Folder } from './Folder.ts';
import { Faults } from './faults.ts';
import { Heap } from './Heap.ts';
import { Kernel } from './Kernel.ts';

interface Exports extends DeepExports {
  /** The student's last line, in a program whose lines are marked. */
  line?: WebAssembly.Global;
  work_left: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
  leitai_variables: WebAssembly.Global;
  leitai_trap(): void;
}

/** What follows a run line by line. */
export interface Observer {
  hooks: WebAssembly.ModuleImports & { write(address: number, size: number): void };
  readonly line: number;
  onSurvivedFault(): void;
}

export class Process {
  readonly terminal: Terminal;
  readonly exports: Exports;
  readonly folder: Folder;
  /** Whether the run ended because the browser's own stack is full. */
  needsDeepCalls = false;
  readonly heap: Heap;
  readonly clock: WorkClock;
  private readonly kernel: Kernel;
  private readonly faults: Faults;
  private readonly deepCalls = new DeepCalls();
  /** Set by whatever ends the run on purpose. */
  private ending: Ending | undefined;

  /** Throws a RangeError if the browser has no memory for the program. */
  constructor(module: WebAssembly.Module, game: string, request: Request, workPerMs: number, observer?: Observer) {
    this.faults = new Faults(() => observer?.line ?? this.exports.line?.value ?? 0);
    const imports = { env: this.imports(observer), ...(observer && { hooks: observer.hooks }) };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    const { memory, work_left, leitai_variables } = this.exports;
    this.terminal = new Terminal(game, request, this.exports.leitai_trap);
    this.folder = new Folder(this.terminal);
    this.heap = new Heap(memory, request.limits.memoryMib * MIB);
    this.clock = new WorkClock(work_left, workPerMs, request.limits.timeMs, request.isHurried);
    const { terminal, folder, heap, clock } = this;
    this.kernel = new Kernel({
      ...{ memory, terminal, folder, heap, clock, onWrite: observer?.hooks.write },
      exit: (status) => this.end(this.faults.afterExit(status)),
      abort: () => this.end(void this.faults.abort()),
      giveUp: (code) => this.end(notJudged(code)),
    });
    const variables = request.environment.map(([name, value]) => `${name}=${value}\0`).join('');
    new TextEncoder().encodeInto(variables, new Uint8Array(memory.buffer, Number(leitai_variables.value)));
  }

  run(): WorkersRun {
    const { exports } = this;
    const ending = this.enter(() => ('state' in exports ? this.deepCalls.run(exports) : (exports as Exports)._start()));
    return this.close(ending ?? { end: 'exited' });
  }

  /** Makes a call into the program. Returns how that ended, unless it simply returned. */
  enter(call: () => void): Ending | undefined {
    this.ending = undefined;
    this.faults.forgetFatal();
    try {
      return void call();
    } catch (thrown) {
      this.needsDeepCalls = isBrowsersStackFull(thrown);
      return this.endingAfter(thrown);
    }
  }

  close(ending: Ending): WorkersRun {
    return { ...ending, ...this.terminal.close(), files: this.folder.written(), usedMs: this.clock.usedMs };
  }

  /** Ends the program at once. Without an `ending`, its faults tell how it ended. */
  end(ending: Ending | undefined): void {
    this.ending = ending;
    this.exports.leitai_trap();
  }

  /** Ends it as if it had exited, with any fault that it has survived so far. */
  cutOff(): void {
    this.end(this.faults.afterExit(0));
  }

  private endingAfter(thrown: unknown): Ending {
    if (this.terminal.stopped) return { end: this.terminal.stopped };
    const ending = this.ending ?? (this.clock.isUp ? { end: 'time-limit' } : this.faults.afterThrow(thrown));
    const isShort = this.heap.isShort && ending.fault?.code === 'bad-address';
    // A fill that runs wild is a crash, however many pages it would have reached.
    if ((ending.end !== 'crash' || isShort) && this.heap.isOverLimit) return { end: 'memory-limit' };
    return isShort ? notJudged('no-memory') : ending;
  }

  /** The other ends are in system/musl/. */
  private imports(observer: Observer | undefined): WebAssembly.ModuleImports {
    return {
      syscall: (...operands: bigint[]) =>
        BigInt(this.kernel.call(...(operands.map(Number) as Parameters<Kernel['call']>))),
      failed: (check: number, arrayType: bigint, index: bigint) => {
        const type = arrayType ? this.kernel.string(Number(arrayType)) : undefined;
        if (this.faults.failCheck(check, type, index)) observer?.onSurvivedFault();
        else this.end(undefined);
      },
      bad_address: (address: bigint) =>
        this.end(void this.faults.useBadAddress(Number(address), Number(this.exports.__stack_pointer.value))),
      threw: (type: bigint) => this.faults.noteThrow(this.kernel.string(Number(type))),
      resumed: this.deepCalls.resumed,
    };
  }
}
