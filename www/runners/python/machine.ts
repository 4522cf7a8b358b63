// Holds CPython to a run's limits, and gives it that run's streams, clock and chance.
import type { PyodideAPI } from 'pyodide';
import { ENTRY_BYTES, MIB, SYSTEM_CALL_MS } from '../base/limits.ts';
import type { Terminal } from '../sandbox/Terminal.ts';
import { START_MS, type WorkClock } from '../sandbox/WorkClock.ts';

export interface CurrentRun {
  terminal: Terminal;
  clock: WorkClock;
  /** A traced run does more work when it takes snapshots, so its time is told by how often it has asked. */
  isTraced: boolean;
  readings: number;
}

const WASM_PAGE_BYTES = 1 << 16;

export const machine = {
  run: undefined as CurrentRun | undefined,
  /** Whether the browser refused memory that the run was allowed. */
  isShortOfMemory: false,
};

/** At the limit, Python raises MemoryError. */
function limitMemory(startingBytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    const most = startingBytes + (machine.run?.terminal.request.limits.memoryMib ?? Infinity) * MIB;
    machine.isShortOfMemory = this.buffer.byteLength + pages * WASM_PAGE_BYTES <= most;
    if (!machine.isShortOfMemory) throw new RangeError('Out of memory');
    const before = grow.call(this, pages);
    machine.isShortOfMemory = false;
    return before;
  };
}

function connectStreams(python: PyodideAPI): void {
  const writer = (stream: 'print' | 'printError') => ({
    write(bytes: Uint8Array): number {
      machine.run?.clock.spend(SYSTEM_CALL_MS);
      machine.run?.terminal[stream](bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer('print'));
  python.setStderr(writer('printError'));
  python.setStdin({
    read(into: Uint8Array): number {
      const bytes = machine.run?.terminal.readReply(into.length) ?? [];
      into.set(bytes);
      return bytes.length;
    },
  });
}

/** Files lie outside Python's own memory, so whatever makes one grow counts as output. */
function countFiles(FS: PyodideAPI['FS']): void {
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
      machine.run?.terminal.growFiles(cost(...args));
      return machine.run?.terminal.stopped ? 0 : plain(...args);
    };
  };
  const beyond = ({ usedBytes }: Node, end: number) => end - (usedBytes ?? end);
  charge('write', ({ node, position }: Opened, _bytes: unknown, _offset: number, length: number, offset?: number) =>
    beyond(node, (offset ?? position) + length),
  );
  charge('doTruncate', (_opened: unknown, node: Node, length: number) => beyond(node, length));
  charge('mknod', () => ENTRY_BYTES);
}

function watchFiles(FS: PyodideAPI['FS']): void {
  const { write } = FS;
  FS.write = (
    file: { node: { mode: number } },
    bytes: Int8Array,
    offset: number,
    length: number,
    ...rest: unknown[]
  ) => {
    if (FS.isFile(file.node.mode))
      machine.run?.terminal.noteFileWrite(new Uint8Array(bytes.buffer, bytes.byteOffset + offset, length));
    return write(file, bytes, offset, length, ...rest);
  };
}

/** A wait that polls the clock outside wasm does no work that is counted, so each reading costs some. */
function replaceClocks(): void {
  const nowMs = (): number => {
    if (!machine.run) return 0;
    const { clock, isTraced } = machine.run;
    clock.spend(SYSTEM_CALL_MS / 4);
    if (clock.isUp) throw new Error('The time is up.');
    return isTraced ? machine.run.readings++ : clock.elapsedMs;
  };
  performance.now = nowMs;
  Date.now = () => START_MS + nowMs();
}

export function takeOver(python: PyodideAPI, startingBytes: number): void {
  limitMemory(startingBytes);
  connectStreams(python);
  watchFiles(python.FS);
  countFiles(python.FS);
  replaceClocks();
}
