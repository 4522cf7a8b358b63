// CPython, for one program. No other program's state is ever in this worker.
import { loadPyodide, type PyodideAPI } from 'pyodide';
import type { PyProxy } from 'pyodide/ffi';
// @ts-expect-error The package has no types for this part.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { initSync, pythonFault, type Request, type TestFile, type WrittenFile } from '../../generated/lab/leitai.js';
import { ENTRY_BYTES, MEMORY_BYTES, MS_PER_INPUT_BYTE } from '../base/limits.ts';
import type { Bytes, Files } from '../base/packFiles.ts';
import { DEEPEST, DEPTH, SHOWN, type Trace, type TraceRequest } from '../base/trace.ts';
import { offerFiles } from '../sandbox/localFetch.ts';
import type { Stream } from '../sandbox/messages.ts';
import type { Ending } from '../sandbox/program.ts';
import { serve } from '../sandbox/serve.ts';
import { INPUT_NAME, Terminal } from '../sandbox/Terminal.ts';
import { withFixedClock } from '../sandbox/withFixedClock.ts';
import { settings } from './interpreter.ts';

/** The functions of harness.py. */
interface Harness {
  load(source: string): string;
  clear_folder(): void;
  run(): number | string;
}

/** The functions of tracer.py. */
interface Tracer {
  count_address(): number;
  follow(settings: string, shouldStop: () => boolean): PyProxy;
}

/** Pyodide has no types for its memory. */
interface Inside {
  _module: { HEAPU32: Uint32Array };
}

const FOLDER = '/work';
const PAGE_BYTES = 1 << 16;
const SIGALRM = 14;
/** Python looks for a signal so often that reading the clock each time would slow it down. */
const LOOKS_BETWEEN_CHECKS = 64;

let python: PyodideAPI;
/** Kept apart, since `python` refuses everything once the interpreter has ended. */
let FS: PyodideAPI['FS'];
let harness: Harness;
let tracer: Tracer;
let game: string;
let terminal: Terminal | undefined;

/** At the limit, Python raises MemoryError. */
function limitMemory(most: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > most) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** As it runs, Python reads a signal's number from this buffer's first byte, and then clears it. */
function watchTime(): void {
  let looks = 0;
  const signal = (): number => {
    try {
      if (++looks % LOOKS_BETWEEN_CHECKS === 0) terminal?.checkTime();
      return 0;
    } catch {
      return SIGALRM;
    }
  };
  python.setInterruptBuffer(Object.defineProperty({} as Uint8Array, 0, { get: signal, set: () => {} }));
}

function connectStreams(): void {
  const writer = (stream: Stream) => ({
    write(bytes: Uint8Array): number {
      terminal?.write(stream, bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer('printed'));
  python.setStderr(writer('stderr'));
  python.setStdin({
    read(into: Uint8Array): number {
      const bytes = terminal?.read(into.length) ?? [];
      into.set(bytes);
      return bytes.length;
    },
  });
}

/** Files lie outside Python's own memory, so whatever makes one grow counts as output. */
function countFiles(): void {
  interface Node {
    usedBytes?: number;
  }
  interface Opened {
    node: Node;
    position: number;
  }
  // biome-ignore lint/suspicious/noExplicitAny: these parts of Emscripten's file system have no types.
  const files = FS as any;
  const charge = <Args extends unknown[]>(name: string, cost: (...args: Args) => number): void => {
    const plain = files[name];
    files[name] = (...args: Args) => {
      terminal?.spend(cost(...args));
      return plain(...args);
    };
  };
  const beyond = ({ usedBytes }: Node, offset: number) => Math.max(0, offset - (usedBytes ?? offset));
  charge('write', ({ node, position }: Opened, _bytes: unknown, _offset: number, length: number, offset?: number) =>
    node.usedBytes === undefined ? 0 : length + beyond(node, offset ?? position),
  );
  charge('doTruncate', (_opened: unknown, node: Node, length: number) => beyond(node, length));
  charge('mknod', () => ENTRY_BYTES);
}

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

function afterStatus(status: number): Omit<Ending, 'files'> {
  return status
    ? { end: 'crash', fault: { code: 'exit-status', text: String(status), toolOutput: '' } }
    : { end: 'exited' };
}

function runToEnd(terminal: Terminal, run: Harness['run']): Omit<Ending, 'files'> {
  try {
    const result = run();
    if (typeof result === 'number') return afterStatus(result);
    terminal.write('stderr', new TextEncoder().encode(result));
    if (/^MemoryError/m.test(result)) return { end: 'memory-limit', isSpent: true };
    return { end: 'crash', fault: pythonFault(result) };
  } catch (thrown) {
    // The interpreter itself has ended, by `os._exit`, or for want of the browser's stack.
    const { status } = thrown as { status?: number };
    if (status !== undefined) return { ...afterStatus(status), isSpent: true };
    const code = /call stack|too much recursion/i.test(String(thrown)) ? 'stack' : 'abort';
    return { end: 'crash', fault: { code, text: '', toolOutput: '' }, isSpent: true };
  }
}

/** If the interpreter itself ends, its entries are lost with it. */
function followToEnd(
  runTerminal: Terminal,
  { limit, watchFrom }: TraceRequest,
  shouldStop: () => boolean,
): Omit<Ending & Trace, 'files' | 'prints'> {
  let trace: Omit<Trace, 'prints'> = { entries: new Uint32Array(), isCut: false, snapshots: [], unsetReads: [] };
  const ending = runToEnd(runTerminal, () => {
    const made = tracer.follow(
      JSON.stringify({ limit, watchFrom, depth: DEPTH, deepest: DEEPEST, shown: SHOWN }),
      shouldStop,
    );
    const [result, isCut, entries, snapshots]: [number | string, boolean, Uint8Array, string[]] = made.toJs();
    made.destroy();
    trace = { ...trace, entries: new Uint32Array(entries.buffer), isCut, snapshots };
    return isCut ? 0 : result;
  });
  return { ...ending, ...trace };
}

function withTerminal<Result>(
  request: Request,
  run: (runTerminal: Terminal) => Result,
): Result & Pick<Ending, 'files'> {
  harness.clear_folder();
  const runTerminal = new Terminal(game, request, MS_PER_INPUT_BYTE.python);
  if (runTerminal.inputFile) FS.writeFile(`${FOLDER}/${INPUT_NAME}`, runTerminal.inputFile);
  terminal = runTerminal;
  const result = run(runTerminal);
  terminal = undefined;
  runTerminal.close();
  return { ...result, files: runTerminal.written(filesIn(FOLDER)) };
}

const calls = {
  async start({ 'python.snapshot': snapshot, ...files }: Files): Promise<void> {
    offerFiles(files);
    python = await loadPyodide({
      ...settings(),
      indexURL: 'file:///lab/',
      lockFileContents: PYTHON_LOCK,
      createPyodideModule,
      _loadSnapshot: snapshot,
    } as Parameters<typeof loadPyodide>[0]);
    FS = python.FS;
    harness = python.pyimport('harness');
    tracer = python.pyimport('tracer');
    limitMemory((snapshot as Bytes).length + MEMORY_BYTES);
    // Pyodide takes a program that is stopped for a fault of its own.
    console.error = console.warn = () => {};
    watchTime();
    connectStreams();
    countFiles();
  },

  /** Returns Python's syntax error, or an empty string if the program compiles. */
  load(program: { game: string; text: string; includes: TestFile[]; labWasm: Bytes }): string {
    initSync({ module: program.labWasm });
    game = program.game;
    FS.mkdir('/include');
    for (const { name, text } of program.includes) if (name.endsWith('.py')) FS.writeFile(`/include/${name}`, text);
    return harness.load(program.text);
  },

  run: (request: Request): Ending => withTerminal(request, (runTerminal) => runToEnd(runTerminal, () => harness.run())),

  follow: (traceRequest: TraceRequest): Ending & Trace =>
    withTerminal(traceRequest.request, (runTerminal) => {
      const run = (shouldStop: () => boolean) => followToEnd(runTerminal, traceRequest, shouldStop);
      const address = tracer.count_address();
      const count = () => (python as unknown as Inside)._module.HEAPU32[address >>> 2] as number;
      return withFixedClock(runTerminal, traceRequest.watchFrom !== undefined, { count, run });
    }),
};

/** Filled in by scripts/packs/build.ts. */
declare const PYTHON_LOCK: string;

export type PythonCalls = typeof calls;
serve(calls);
