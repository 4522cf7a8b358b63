// A program in a worker of its own. A worker that is spent is made anew for the next run.

import type { Request, Run } from '../../core/core.ts';
import type { Answer, Inquiry } from '../base/evaluation.ts';
import { BRISK_MS, PATIENCE } from '../base/limits.ts';
import { newQueue } from '../base/queue.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import { notJudged } from './ending.ts';
import type { SandboxedWorker } from './SandboxedWorker.ts';

/** `stderr` is for the student to read, and not for the judge. `usedMs` is the time that was counted. */
export type ProgramRun = Run & { stderr: string; usedMs?: number };

/** A language that needs no build can run a changed text in place of the program's own. */
export type RunRequest = Request & { changedText?: string | undefined };

export interface Program {
  /** Each run starts from a fresh state, and waits for those that were asked for before it. */
  run(request: RunRequest): Promise<ProgramRun>;
  /** Traces a run line by line. Returns undefined if it ran no line, or had to be stopped within one. */
  follow(traceRequest: TraceRequest): Promise<(Run & Trace) | undefined>;
  /** Runs the program again, to see where a value came from. Returns undefined if that run is of no use. */
  ask(inquiry: Inquiry): Promise<Answer | undefined>;
  /** Frees the program, and rejects a run that is under way. */
  close(): void;
}

export interface WorkersRun extends ProgramRun {
  /** Whether the worker must be replaced before the next run. */
  isSpent?: boolean;
}

type ProgramWorker = SandboxedWorker<{
  run(request: RunRequest): WorkersRun;
  follow(traceRequest: TraceRequest): WorkersRun & Trace;
  ask(inquiry: Inquiry): WorkersRun & { answer?: Answer };
}>;

export interface Launcher {
  /** Makes a worker that has been given the program. It rejects with an `OurLimit` if that cannot be built. */
  start(isOptimised: boolean): Promise<ProgramWorker>;
  /** For work that would only slow the runs down. */
  whenIdle?(): void;
}

/** Something that the page cannot do, although a judge could. Its message is a code of locales/en/source.ftl. */
export class OurLimit extends Error {}

const IDLE_MS = 150;

export function programIn({ start, whenIdle }: Launcher, signal: AbortSignal): Program {
  /** By whether the build is the optimised one. */
  const workers = new Map<boolean, ProgramWorker>();
  let idle: number | undefined;
  let isClosed = signal.aborted;
  /** A program that is slow and yet ends is never hurried, since that could cost it a case. */
  let isBrisk = true;
  const close = (): void => {
    isClosed = true;
    for (const worker of workers.values()) worker.end();
  };
  signal.addEventListener('abort', close);
  const workerFor = async ({ isOptimised }: Request): Promise<ProgramWorker> => {
    if (!isClosed && workers.get(isOptimised)?.hasEnded !== false) workers.set(isOptimised, await start(isOptimised));
    if (!isClosed) return workers.get(isOptimised) as ProgramWorker;
    close();
    throw new Error('The program is closed.');
  };
  // A run stops itself when its work is used up. The wall clock is only for a machine that gets nowhere.
  const runNow = async <Made extends WorkersRun>(
    request: Request,
    call: (worker: ProgramWorker) => Promise<Made>,
  ): Promise<ProgramRun & Partial<Trace> & { answer?: Answer }> => {
    let timer: number | undefined;
    try {
      const worker = await workerFor(request);
      const patienceMs = PATIENCE * Math.max(request.limits.timeMs, 1000);
      timer = window.setTimeout(() => worker.end(new OurLimit('stalled')), patienceMs);
      const { isSpent, ...run } = await call(worker);
      isBrisk &&= run.end === 'time-limit' || (run.usedMs ?? 0) < BRISK_MS;
      if (isSpent) worker.end();
      return run;
    } catch (thrown) {
      if (!(thrown instanceof OurLimit)) throw thrown;
      return { ...notJudged(thrown.message), printed: '', stderr: '', files: [] };
    } finally {
      clearTimeout(timer);
    }
  };
  // A worker takes one call at a time.
  const inTurn = newQueue();
  const inWorker: typeof runNow = (request, call) => inTurn(() => runNow(request, call));
  return {
    close,
    async follow(traceRequest) {
      const run = await inWorker(traceRequest.request, (worker) => worker.call('follow', traceRequest));
      return run.entries?.length ? (run as Run & Trace) : undefined;
    },
    ask: async (inquiry) => (await inWorker(inquiry.request, (worker) => worker.call('ask', inquiry))).answer,
    async run(request) {
      clearTimeout(idle);
      const isHurried = request.isHurried && isBrisk;
      const run = await inWorker(request, (worker) => worker.call('run', { ...request, isHurried }));
      idle = whenIdle && window.setTimeout(whenIdle, IDLE_MS);
      return run;
    },
  };
}
