// CPython, for one program. No other program's state is ever in this worker.
import { loadPyodide, type PyodideAPI } from 'pyodide';
import type { PyProxy } from 'pyodide/ffi';
// @ts-expect-error The package has no types for this part.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { initSync, type Request, type TestFile, type WrittenFile } from '../../generated/lab/leitai.js';
import type { Answer, Inquiry } from '../base/evaluation.ts';
import { WORK_PER_MS } from '../base/limits.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import { type Ending, isBrowsersStackFull, notJudged } from '../sandbox/ending.ts';
import { offerFiles } from '../sandbox/localFetch.ts';
import type { RunRequest, WorkersRun } from '../sandbox/program.ts';
import { serve } from '../sandbox/serve.ts';
import { Terminal } from '../sandbox/Terminal.ts';
import { WorkClock } from '../sandbox/WorkClock.ts';
import { watchTrace } from '../sandbox/watchTrace.ts';
import { ABORTED, afterTraceback, isOutOfMemory } from './ending.ts';
import { allowAnyWork, PYTHON_SNAPSHOT, settings, workCounter } from './interpreter.ts';
import { type CurrentRun, machine, takeOver } from './machine.ts';
import { INQUIRY_SETTINGS, type Search, SteppedRun, searchUntilAnswered, TRACE_SETTINGS } from './steps.ts';

/** The functions of harness.py. */
interface Harness {
  load(source: string): string;
  clear_folder(): void;
  set_up_run(settings: string, sleep: (ms: number) => void): void;
  run(): number | string;
}

/** The functions of tracer.py. */
interface Tracer {
  count_address(): number;
  follow(settings: string, shouldStop: () => boolean): PyProxy;
}

/** The functions of inquiry.py. */
interface Inquirer {
  flag_address(): number;
  ask(settings: string, takePrinted: () => string): PyProxy;
}

/** Pyodide has no types for its memory. */
interface Inside {
  _module: { HEAPU32: Uint32Array };
}

type PythonEnding = Ending & Pick<WorkersRun, 'isSpent'>;

const FOLDER = '/work';
const STDIN_FILE = '/tmp/stdin';
/** Tracing does so many times the work of the program itself. */
const TRACING_COST = 100;
/** A changed copy stops itself at its limit. The interpreter is ended only if that has not happened so much later. */
const CHANGED_SPARE_MS = 50;

let python: PyodideAPI;
/** Kept apart, since `python` refuses everything once the interpreter has ended. */
let FS: PyodideAPI['FS'];
let workLeft: WebAssembly.Global;
let harness: Harness;
let tracer: Tracer;
let changed: { run(text: string, limitMs: number): number | string | undefined };
let inquirer: Inquirer;
let game: string;
const stepped = new SteppedRun();

const memory = (): Uint32Array => (python as unknown as Inside)._module.HEAPU32;

function filesIn(folder: string): WrittenFile[] {
  const names: string[] = FS.analyzePath(folder, true).exists ? FS.readdir(folder) : [];
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    const { mode } = FS.lstat(path);
    if (FS.isDir(mode)) return name === '.' || name === '..' ? [] : filesIn(path);
    if (!FS.isFile(mode)) return [];
    return { name: path.slice(FOLDER.length + 1), text: new TextDecoder().decode(FS.readFile(path)) };
  });
}

function afterStatus(status: number): Ending {
  return status
    ? { end: 'crash', fault: { code: 'exit-status', text: String(status), toolOutput: '' } }
    : { end: 'exited' };
}

function runToEnd({ terminal, clock }: CurrentRun, run: Harness['run']): PythonEnding {
  try {
    const result = run();
    if (typeof result === 'number') return afterStatus(result);
    terminal.printError(new TextEncoder().encode(result));
    return { ...afterTraceback(result, machine.isShortOfMemory), isSpent: isOutOfMemory(result) };
  } catch (thrown) {
    // The interpreter itself has ended: it was stopped, or it called `os._exit`, or the browser's stack is full.
    const { status } = thrown as { status?: number };
    if (clock.isUp) return { end: terminal.stopped ?? 'time-limit', isSpent: true };
    if (status !== undefined) return { ...afterStatus(status), isSpent: true };
    if (isBrowsersStackFull(thrown)) return { ...notJudged('too-deep'), isSpent: true };
    return { ...ABORTED, isSpent: true };
  }
}

/** If the interpreter itself ends, its entries are lost with it. */
function followToEnd(run: CurrentRun, traceRequest: TraceRequest): PythonEnding & Trace {
  const { limit, watchFrom } = traceRequest;
  const address = tracer.count_address();
  const count = () => memory()[address >>> 2] as number;
  const { prints, shouldStop } = watchTrace(run.terminal, traceRequest, count);
  let trace: Trace = { entries: new Uint32Array(), isCut: false, snapshots: [], unsetReads: [], prints };
  const ending = runToEnd(run, () => {
    const made = tracer.follow(JSON.stringify({ ...TRACE_SETTINGS, limit, watchFrom }), shouldStop);
    const [result, isCut, entries, snapshots]: [number | string, boolean, Uint8Array, string[]] = made.toJs();
    made.destroy();
    trace = { ...trace, entries: new Uint32Array(entries.buffer), isCut, snapshots };
    return isCut ? 0 : result;
  });
  stepped.note(traceRequest.request.input, limit, trace.entries);
  return { ...ending, ...trace };
}

function searchToEnd(run: CurrentRun, search: Search): PythonEnding & { answer?: Answer; next?: Search } {
  const [flag, decoder] = [inquirer.flag_address() >>> 2, new TextDecoder()];
  let [printed, found] = ['', {}];
  run.terminal.onPrint = (bytes) => {
    printed += decoder.decode(bytes, { stream: true });
    memory()[flag] = 1;
  };
  const takePrinted = (): string => {
    const taken = printed;
    printed = '';
    return taken;
  };
  const ending = runToEnd(run, () => {
    const made = inquirer.ask(JSON.stringify({ ...search, ...INQUIRY_SETTINGS }), takePrinted);
    const [reply, { buffer }]: [string, Uint8Array] = made.toJs();
    made.destroy();
    if (stepped.isRepeatedBy(run.terminal.request.input, new Uint32Array(buffer))) found = JSON.parse(reply);
    return 0;
  });
  return { ...ending, ...found };
}

function inFreshFolder<Made extends PythonEnding>(
  request: Request,
  isTraced: boolean,
  make: (run: CurrentRun) => Made,
): Made & WorkersRun {
  const { input, inputFile, hasStdin, environment, limits, isHurried } = request;
  const terminal = new Terminal(game, request, () => (workLeft.value = -1n));
  harness.clear_folder();
  if (terminal.input) FS.writeFile(`${FOLDER}/${inputFile}`, terminal.input);
  FS.writeFile(STDIN_FILE, (hasStdin && terminal.input) || '');
  const buffering = isTraced ? 'none' : terminal.isWatched ? 'line' : 'block';
  const stdin = request.isLive ? '/dev/stdin' : STDIN_FILE;
  harness.set_up_run(JSON.stringify({ stdin, buffering, environment }), (ms) => machine.run?.clock.sleep(ms));
  const clock = new WorkClock(workLeft, WORK_PER_MS.python, limits.timeMs * (isTraced ? TRACING_COST : 1), isHurried);
  machine.run = { terminal, clock, isTraced, readings: 0 };
  const made = make(machine.run);
  const { usedMs } = clock;
  machine.run = undefined;
  allowAnyWork(workLeft);
  const files = filesIn(FOLDER).filter(({ name, text }) => name !== inputFile || text !== input);
  return { ...made, ...terminal.close(), files, usedMs };
}

function runChanged(request: Request, text: string): WorkersRun {
  const { timeMs } = request.limits;
  const limits = { ...request.limits, timeMs: 2 * timeMs + CHANGED_SPARE_MS };
  return inFreshFolder({ ...request, limits }, false, (run): PythonEnding => {
    let isStopped = false;
    const ending = runToEnd(run, () => {
      const result = changed.run(text, timeMs);
      isStopped = result === undefined;
      return result ?? 0;
    });
    return isStopped ? { end: 'time-limit' } : ending;
  });
}

const calls = {
  async start({ [PYTHON_SNAPSHOT]: snapshot, ...files }: Files): Promise<void> {
    offerFiles(files);
    const counter = workCounter();
    python = await loadPyodide({
      ...settings(),
      indexURL: 'file:///lab/',
      lockFileContents: PYTHON_LOCK,
      createPyodideModule,
      _loadSnapshot: snapshot,
    } as Parameters<typeof loadPyodide>[0]);
    [FS, workLeft] = [python.FS, await counter];
    harness = python.pyimport('harness');
    tracer = python.pyimport('tracer');
    changed = python.pyimport('changed');
    inquirer = python.pyimport('inquiry');
    // Pyodide takes a program that is stopped for a fault of its own.
    console.error = console.warn = () => {};
    takeOver(python, (snapshot as Bytes).length);
  },

  /** Returns Python's syntax error, or an empty string if the program compiles. */
  load(program: { game: string; text: string; includes: TestFile[]; labWasm: Bytes }): string {
    initSync({ module: program.labWasm });
    game = program.game;
    FS.mkdir('/include');
    for (const { name, text } of program.includes) if (name.endsWith('.py')) FS.writeFile(`/include/${name}`, text);
    return harness.load(program.text);
  },

  run: (request: RunRequest): WorkersRun =>
    request.changedText === undefined
      ? inFreshFolder(request, false, (run) => runToEnd(run, () => harness.run()))
      : runChanged(request, request.changedText),

  follow: (traceRequest: TraceRequest): WorkersRun & Trace =>
    inFreshFolder(traceRequest.request, true, (run) => followToEnd(run, traceRequest)),

  ask: ({ request, question }: Inquiry): WorkersRun & { answer?: Answer } =>
    searchUntilAnswered(question, (search) => inFreshFolder(request, true, (run) => searchToEnd(run, search))),
};

/** Filled in by scripts/packs/build.ts. */
declare const PYTHON_LOCK: string;

export type PythonCalls = typeof calls;
serve(calls);
