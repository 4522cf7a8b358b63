// Runs one build of one compiled program.
import {
  allowDeepCalls,
  countWork,
  HookedProgram,
  initSync,
  markLines,
  narrow,
  type Request,
} from '../../generated/lab/leitai.js';
import type { Answer, Inquiry } from '../base/evaluation.ts';
import { WORK_PER_MS } from '../base/limits.ts';
import type { Bytes } from '../base/packFiles.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import { isBotRequest } from '../sandbox/bot.ts';
import type { CompiledSource } from '../sandbox/build.ts';
import { notJudged } from '../sandbox/ending.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { serve } from '../sandbox/serve.ts';
import { watchTrace } from '../sandbox/watchTrace.ts';
import { answer, type Traced } from './inquiry.ts';
import { type FullOutline, fullOutline } from './outline.ts';
import { Process } from './Process.ts';
import { type HookedExports, Tracer } from './Tracer.ts';
import { traceCalls } from './tracedCalls.ts';

interface Compiled extends CompiledSource {
  game: string;
  /** The text as the student wrote it. */
  written: string;
  isOptimised: boolean;
}

/** A program as the browser can run it. Deep recursion is slow, so it is provided for only once it is needed. */
class Runnable {
  module: WebAssembly.Module;
  private shallow: Uint8Array | undefined;

  constructor(wasm64: Uint8Array) {
    this.shallow = narrow(countWork(wasm64));
    this.module = new WebAssembly.Module(this.shallow as Bytes);
  }

  /** Returns false if that has been done already. */
  allowDeepCalls(): boolean {
    if (!this.shallow) return false;
    this.module = new WebAssembly.Module(allowDeepCalls(this.shallow) as Bytes);
    this.shallow = undefined;
    return true;
  }
}

/** Chrome optimises a busy function only for its next call, which `main` never has. So a short run comes first. */
const WARM_UP_MS = 30;

let program: Compiled;
let plain: Runnable | undefined;
let hooked: { runnable: Runnable; outline: FullOutline } | undefined;

function addHooks(): NonNullable<typeof hooked> {
  const made = new HookedProgram(program.wasm, program.file, program.text);
  const ready = {
    runnable: new Runnable(made.wasm),
    outline: fullOutline(made.outline(), program.written, program.text),
  };
  made.free();
  return ready;
}

const traced: Traced = (traceRequest, watchOver) => {
  hooked ??= addHooks();
  const { runnable, outline } = hooked;
  const tracer = new Tracer(
    outline,
    traceRequest,
    () => watch.shouldStop(),
    () => process.cutOff(),
  );
  const process: Process = new Process(
    runnable.module,
    program.game,
    traceRequest.request,
    WORK_PER_MS.optimised,
    tracer,
  );
  tracer.attach(process.exports as unknown as HookedExports);
  const watch = watchOver(process, tracer);
  const { request } = traceRequest;
  if (isBotRequest(request)) {
    const { run, calls } = traceCalls(process, tracer, request);
    return { run, trace: { ...tracer.finish(), calls }, watch };
  }
  const run = process.run();
  if (process.needsDeepCalls && runnable.allowDeepCalls()) return traced(traceRequest, watchOver);
  return { run: { ...run, files: [] }, trace: tracer.finish(), watch };
};

const calls = {
  load({ labWasm, ...compiled }: Compiled & { labWasm: Bytes }): void {
    initSync({ module: labWasm });
    program = compiled;
  },

  run(request: Request): WorkersRun {
    const { game, wasm, file, isOptimised } = program;
    if (!plain) {
      plain = new Runnable(isOptimised ? wasm : markLines(wasm, file));
      if (isOptimised) calls.run({ ...request, limits: { ...request.limits, timeMs: WARM_UP_MS } });
    }
    let process: Process;
    try {
      process = new Process(plain.module, game, request, WORK_PER_MS[isOptimised ? 'optimised' : 'checked']);
    } catch (thrown) {
      if (thrown instanceof RangeError) return { ...notJudged('no-memory'), printed: '', stderr: '', files: [] };
      throw thrown;
    }
    const run = process.run();
    // The judge answers a full stack in the build with checks by asking for the optimised one.
    if (!process.needsDeepCalls || !isOptimised) return run;
    return plain.allowDeepCalls() ? calls.run(request) : { ...run, ...notJudged('too-deep') };
  },

  follow(traceRequest: TraceRequest): WorkersRun & Trace {
    const { run, trace, watch } = traced(traceRequest, ({ terminal }, tracer) =>
      watchTrace(terminal, traceRequest, () => tracer.count),
    );
    return { ...run, ...trace, prints: watch.prints };
  },

  ask(inquiry: Inquiry): WorkersRun & { answer?: Answer } {
    return answer(inquiry, traced);
  },
};

export type ProgramCalls = typeof calls;
serve(calls);
