// All that a bot's interpreter can reach: its streams, a clock, chance, and the standard library to read.
import { SYSTEM_CALL_MS } from '../base/limits.ts';
import type { Bytes } from '../base/packFiles.ts';
import { START_MS } from '../sandbox/WorkClock.ts';

/** Whoever is running the bot. */
export interface Host {
  spend(ms: number): void;
  /** Returns whether the bot may go on. */
  print(bytes: Uint8Array, isError: boolean): boolean;
  /** Whether the memory may grow to so much more than the snapshot's. If not, Python raises MemoryError. */
  mayGrowBy(mib: number): boolean;
  /** CPython asks every few dozen calls and rounds of a loop. Each yes raises the alarm that seat.py handles. */
  shouldStop(): boolean;
  /** What bot_steps.py reads from the page. */
  tell(most: number): Uint8Array;
}

export class Exit extends Error {}

const [STDERR, PAGE, FIRST_FILE] = [2, 3, 4];
const MOST_FILES = 100;
const ERRORS = { badFile: 8, interrupted: 27, tooManyFiles: 33, noFile: 44, noTerminal: 59, readOnly: 69, noSeek: 70 };
const ALARM = 14;
const WRITING_MODES = 3;
const [CHARACTER_DEVICE, REGULAR_FILE] = [0o20666, 0o100444];
const STAT = { bytes: 96, mode: 4, size: 24 };
const LIBRARY_PATH = /^\/lib\/python\d+\.zip\0/;
const DAY_MS = 86_400_000;

export class BotSystem {
  /** For each time that the library is open, how far it has been read. */
  private readonly positions = new Map<number, number>();
  /** Time is told by how often the bot has asked, so that a traced run sees the same clock. */
  private readings = 0;
  private chance: number;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly library: Bytes,
    private readonly host: Host,
    seed: number,
  ) {
    this.chance = seed;
  }

  /** By the names under which Emscripten imports them. */
  readonly calls = {
    _Py_CheckEmscriptenSignals_Helper: () => (this.host.shouldStop() ? ALARM : 0),
    exit: () => this.exit(),
    proc_exit: () => this.exit(),

    __syscall_openat: (_folder: number, path: number, flags: number) => {
      if (flags & WRITING_MODES) return -ERRORS.readOnly;
      if (!this.isLibrary(path)) return -ERRORS.noFile;
      let file = FIRST_FILE;
      while (this.positions.has(file)) file++;
      if (file > MOST_FILES) return -ERRORS.tooManyFiles;
      this.positions.set(file, 0);
      return file;
    },
    fd_close: (file: number) => (this.positions.delete(file) || file < FIRST_FILE ? 0 : ERRORS.badFile),
    fd_read: (file: number, pieces: number, count: number, result: number) =>
      this.transfer(pieces, count, result, (into) => {
        const bytes = this.read(file, into.length);
        into.set(bytes);
        return bytes.length;
      }),
    fd_write: (file: number, pieces: number, count: number, result: number) => {
      if (!file || file > STDERR) return ERRORS.badFile;
      let mayGoOn = true;
      this.transfer(pieces, count, result, (bytes) => {
        mayGoOn &&= this.host.print(bytes, file === STDERR);
        return bytes.length;
      });
      // Python looks for a signal before it tries again, so the bot is stopped on the very line.
      return mayGoOn ? 0 : ERRORS.interrupted;
    },
    fd_seek: (file: number, offset: bigint, whence: number, result: number) => {
      const position = this.positions.get(file);
      if (position === undefined) return ERRORS.noSeek;
      const next = Math.max(0, ([0, position][whence] ?? this.library.length) + Number(offset));
      this.positions.set(file, next);
      this.view.setBigInt64(result, BigInt(next), true);
      return 0;
    },
    fd_fdstat_get: () => ERRORS.noTerminal,
    __syscall_ioctl: () => -ERRORS.noTerminal,
    __syscall_fcntl64: () => 0,
    _try_fcntl64: () => 0,
    __syscall_fstat64: (file: number, result: number) => this.describe(this.positions.has(file), result),
    __syscall_stat64: (path: number, result: number) => this.describePath(path, result),
    __syscall_lstat64: (path: number, result: number) => this.describePath(path, result),
    __syscall_faccessat: (_folder: number, path: number) => (this.isLibrary(path) ? 0 : -ERRORS.noFile),
    __syscall_getcwd: (result: number) => {
      this.bytes(result, 2).set(new TextEncoder().encode('/\0'));
      return 2;
    },

    clock_time_get: (_clock: number, _precision: bigint, result: number) => {
      this.view.setBigInt64(result, BigInt(this.readClock(SYSTEM_CALL_MS)) * 1_000_000n, true);
      return 0;
    },
    emscripten_date_now: () => this.readClock(SYSTEM_CALL_MS),
    // `sleep` reads this until its time has passed, and that time is the bot's own.
    emscripten_get_now: () => this.readClock(1),
    _tzset_js: () => {},
    _gmtime_js: (seconds: bigint, result: number) => this.writeDate(seconds, result),
    _localtime_js: (seconds: bigint, result: number) => this.writeDate(seconds, result),
    random_get: (result: number, length: number) => {
      this.host.spend(SYSTEM_CALL_MS * (1 + length / 64));
      const bytes = this.bytes(result, length);
      for (let at = 0; at < length; at++) {
        this.chance = (Math.imul(this.chance, 1664525) + 1013904223) | 0;
        bytes[at] = this.chance >>> 24;
      }
      return 0;
    },
  };

  private get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  private bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer).subarray(address, address + length);
  }

  private exit(): never {
    throw new Exit();
  }

  private isLibrary(path: number): boolean {
    this.host.spend(SYSTEM_CALL_MS);
    return LIBRARY_PATH.test(String.fromCharCode(...this.bytes(path, 32)));
  }

  /** Standard input is empty. */
  private read(file: number, most: number): Uint8Array {
    if (file === PAGE) return this.host.tell(most);
    const position = this.positions.get(file);
    if (position === undefined) return new Uint8Array();
    const bytes = this.library.subarray(position, position + most);
    this.positions.set(file, position + bytes.length);
    return bytes;
  }

  /** `move` reads or writes one of the pieces, and returns how many bytes that was. */
  private transfer(pieces: number, count: number, result: number, move: (piece: Uint8Array) => number): number {
    const { view } = this;
    let total = 0;
    for (let at = pieces; at < pieces + 8 * count; at += 8) {
      const moved = move(this.bytes(view.getUint32(at, true), view.getUint32(at + 4, true)));
      this.host.spend(SYSTEM_CALL_MS * (1 + moved / 4096));
      total += moved;
    }
    view.setUint32(result, total, true);
    return 0;
  }

  private describePath(path: number, result: number): number {
    return this.isLibrary(path) ? this.describe(true, result) : -ERRORS.noFile;
  }

  private describe(isLibrary: boolean, result: number): number {
    this.bytes(result, STAT.bytes).fill(0);
    this.view.setUint32(result + STAT.mode, isLibrary ? REGULAR_FILE : CHARACTER_DEVICE, true);
    this.view.setUint32(result + STAT.size, isLibrary ? this.library.length : 0, true);
    return 0;
  }

  private readClock(costMs: number): number {
    this.host.spend(costMs);
    return START_MS + this.readings++;
  }

  /** A `struct tm`, in UTC wherever the computer is. */
  private writeDate(seconds: bigint, result: number): void {
    this.host.spend(SYSTEM_CALL_MS);
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay()];
    const dayOfYear = (date.getTime() - Date.UTC(year, 0)) / DAY_MS;
    new Int32Array(this.memory.buffer, result).set([...time, ...day, dayOfYear, 0, 0]);
  }
}
