// A program in a worker of its own, held to its time. A worker that had to be stopped is made anew for the next run.
import type { Diagnostic, End, Request, Run, WrittenFile } from '../../core/core.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import type { Note, Stream } from './messages.ts';
import type { SandboxedWorker } from './SandboxedWorker.ts';

export interface Program {
  /** One run at a time, each from a fresh state. `stderr` is for the student to read, and not for the judge. */
  run(request: Request): Promise<Run & { stderr: string }>;
  /** Traces a run line by line. Returns undefined if it ran no line, or had to be stopped within one. */
  follow(traceRequest: TraceRequest): Promise<(Run & Trace) | undefined>;
  /** Frees the program, and rejects a run that is under way. */
  close(): void;
}

/** How a run ended, as its worker saw it. */
export interface Ending {
  end: End;
  files: WrittenFile[];
  fault?: Diagnostic | undefined;
  /** Whether the worker must be replaced before the next run. */
  isSpent?: boolean;
}

type ProgramWorker = SandboxedWorker<{
  run(request: Request): Ending;
  follow(traceRequest: TraceRequest): Ending & Trace;
}>;

export interface Launcher {
  /** Makes a worker that has been given the program. */
  start(): Promise<ProgramWorker>;
  /** For work that would only slow the runs down. */
  whenIdle?(): void;
}

const IDLE_MS = 150;

/** A worker that has to be stopped gives no trace. */
type RunResult = Awaited<ReturnType<Program['run']>> & Partial<Trace>;

type Call = (worker: ProgramWorker) => Promise<Ending>;

function runOnce(worker: ProgramWorker, call: Call): Promise<RunResult> {
  const output: Record<Stream, string> = { printed: '', stderr: '' };
  const decoders = { printed: new TextDecoder(), stderr: new TextDecoder() };
  let [deadline, timer]: [number?, number?] = [];
  return new Promise<Ending>((resolve, reject) => {
    const stop = (end: End) => resolve({ end, files: [], isSpent: true });
    worker.onNote = (note: Note) => {
      if (note.kind === 'output') output[note.stream] += decoders[note.stream].decode(note.bytes, { stream: true });
      else if (note.kind === 'stop') stop(note.end);
      else {
        deadline = (deadline ?? performance.now()) + note.ms;
        clearTimeout(timer);
        timer = window.setTimeout(() => stop('time-limit'), deadline - performance.now());
      }
    };
    call(worker).then(resolve, reject);
  })
    .then(({ isSpent, ...ending }) => {
      if (isSpent) worker.end();
      return { ...ending, ...output };
    })
    .finally(() => clearTimeout(timer));
}

export function programIn({ start, whenIdle }: Launcher, signal: AbortSignal): Program {
  let worker: ProgramWorker | undefined;
  let idle: number | undefined;
  let isClosed = signal.aborted;
  let isKnownSlow = false;
  const close = (): void => {
    isClosed = true;
    worker?.end();
  };
  signal.addEventListener('abort', close);
  const tryOnce = async (call: Call): Promise<RunResult> => {
    if (!isClosed && (!worker || worker.hasEnded)) worker = await start();
    if (isClosed || !worker) {
      close();
      throw new Error('The program is closed.');
    }
    return runOnce(worker, call);
  };
  return {
    close,
    async follow(traceRequest) {
      const run = await tryOnce((ready) => ready.call('follow', traceRequest));
      return run.entries?.length ? (run as RunResult & Trace) : undefined;
    },
    async run(request) {
      clearTimeout(idle);
      const call: Call = (ready) => ready.call('run', request);
      let run = await tryOnce(call);
      // The clock also runs while the machine stalls, so one time-out is no proof.
      if (run.end === 'time-limit' && !isKnownSlow) {
        run = await tryOnce(call);
        isKnownSlow = run.end === 'time-limit';
      }
      idle = whenIdle && window.setTimeout(whenIdle, IDLE_MS);
      return run;
    },
  };
}
