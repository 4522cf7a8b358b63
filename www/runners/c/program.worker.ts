// Runs one compiled program, from a new memory each time. The program can call only what it is given here.
import { WASI, wasi } from '@bjorn3/browser_wasi_shim';
import {
  addYields,
  HookedProgram,
  initSync,
  markLines,
  type Outline,
  type Request,
} from '../../generated/lab/leitai.js';
import { MS_PER_INPUT_BYTE } from '../base/limits.ts';
import type { Bytes } from '../base/packFiles.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import type { Ending } from '../sandbox/program.ts';
import { serve } from '../sandbox/serve.ts';
import { Stopped, Terminal } from '../sandbox/Terminal.ts';
import { withFixedClock } from '../sandbox/withFixedClock.ts';
import { type Exports, Faults } from './faults.ts';
import { Folder } from './folder.ts';
import { type HookedExports, TraceLimitReached, Tracer } from './Tracer.ts';

interface Compiled {
  game: string;
  /** The program as Clang built it from `text`, under the name `file`. */
  wasm: Bytes;
  file: string;
  text: string;
  warnings: string;
}

let program: Compiled;
let marked: WebAssembly.Module;
let hooked: { module: WebAssembly.Module; outline: Outline } | undefined;

function systemFor(folder: Folder, terminal: Terminal): WASI {
  const system = new WASI(['main'], [], folder.descriptors(), { debug: false });
  system.wasiImport.sched_yield = () => terminal.checkTime();
  return system;
}

function runToEnd(system: WASI, exports: Exports, faults: Faults, terminal: Terminal): Omit<Ending, 'files'> {
  faults.exports = exports;
  try {
    faults.checkMemory();
    return faults.afterExit(system.start({ exports }));
  } catch (thrown) {
    if (thrown instanceof TraceLimitReached) return { end: 'exited' };
    if (thrown instanceof Stopped) return { end: thrown.end, isSpent: true };
    return faults.afterThrow(thrown, terminal.stderrTail);
  }
}

function addHooks(): NonNullable<typeof hooked> {
  const made = new HookedProgram(program.wasm, program.file, program.text);
  const ready = { module: new WebAssembly.Module(addYields(made.wasm) as Bytes), outline: made.outline() };
  made.free();
  return ready;
}

/** WASI writes to memory without passing a hook, and its real-time clock would differ between runs. */
function watchedCalls(system: WASI, tracer: Tracer): WASI['wasiImport'] {
  const plain = system.wasiImport as Record<'fd_read' | 'clock_time_get', (...args: unknown[]) => unknown>;
  return {
    ...plain,
    clock_time_get: (_clock: number, ...rest: unknown[]) => plain.clock_time_get(wasi.CLOCKID_MONOTONIC, ...rest),
    fd_read(file: number, buffers: number, count: number, total: number) {
      const [status, view] = [plain.fd_read(file, buffers, count, total), new DataView(tracer.exports.memory.buffer)];
      let left = status ? 0 : view.getUint32(total, true);
      for (const { buf, buf_len } of wasi.Iovec.read_bytes_array(view, buffers, count)) {
        tracer.hooks.write(buf, Math.min(left, buf_len));
        left -= Math.min(left, buf_len);
      }
      return status;
    },
  };
}

/** Turns off buffering, so that output is attributed to the line that printed it. */
function printAtOnce({ memory, stdout, setvbuf }: HookedExports): void {
  const UNBUFFERED = 2;
  setvbuf(new DataView(memory.buffer).getUint32(stdout.value, true), 0, UNBUFFERED, 0);
}

const calls = {
  async load({ labWasm, ...compiled }: Compiled & { labWasm: Bytes }): Promise<void> {
    initSync({ module: labWasm });
    program = compiled;
    marked = await WebAssembly.compile(addYields(markLines(program.wasm, program.file)) as Bytes);
  },

  run(request: Request): Ending {
    const terminal = new Terminal(program.game, request, MS_PER_INPUT_BYTE.compiled);
    const [folder, faults] = [new Folder(terminal), new Faults(program.warnings)];
    const system = systemFor(folder, terminal);
    const { exports } = new WebAssembly.Instance(marked, {
      wasi_snapshot_preview1: system.wasiImport,
      env: faults.imports,
    });
    const ending = runToEnd(system, exports as unknown as Exports, faults, terminal);
    terminal.close();
    return { ...ending, files: terminal.written(folder.files()) };
  },

  follow(traceRequest: TraceRequest): Ending & Trace {
    hooked ??= addHooks();
    const { module, outline } = hooked;
    const terminal = new Terminal(program.game, traceRequest.request, MS_PER_INPUT_BYTE.compiled);
    let tracer: Tracer;
    let faultAt: number | undefined;
    const run = (shouldStop: () => boolean) => {
      tracer = new Tracer(outline, traceRequest, shouldStop);
      const faults = new Faults(program.warnings, () => (faultAt ??= tracer.count - 1));
      const system = systemFor(new Folder(terminal), terminal);
      const imports = {
        wasi_snapshot_preview1: watchedCalls(system, tracer),
        env: faults.imports,
        hooks: tracer.hooks,
      };
      const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports & HookedExports;
      tracer.exports = exports;
      printAtOnce(exports);
      const line = {
        get value() {
          return tracer.line;
        },
      };
      return { ...runToEnd(system, { ...exports, line }, faults, terminal), ...tracer.finish(), faultAt, files: [] };
    };
    const followed = withFixedClock(terminal, traceRequest.watchFrom !== undefined, { count: () => tracer.count, run });
    terminal.close();
    return followed;
  },
};

export type ProgramCalls = typeof calls;
serve(calls);
