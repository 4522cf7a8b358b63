// Answers a compiled program's system calls, as Linux would. Any other call leaves the program unjudged.
import { STACK_BYTES, SYSTEM_CALL_MS } from '../base/limits.ts';
import type { Terminal } from '../sandbox/Terminal.ts';
import { START_MS, type WorkClock } from '../sandbox/WorkClock.ts';
import { ERROR, type Folder, type Opened } from './Folder.ts';
import type { Heap } from './Heap.ts';

export interface Machine {
  memory: WebAssembly.Memory;
  terminal: Terminal;
  folder: Folder;
  heap: Heap;
  clock: WorkClock;
  /** Each of these ends the program. */
  exit(status: number): void;
  abort(): void;
  giveUp(code: string): void;
  /** Is told of the memory that a call has set. */
  onWrite?: ((address: number, size: number) => void) | undefined;
}

type Operands = [number, number, number, number, number, number];
/** One that returns nothing has succeeded. */
type SystemCall = ((...operands: Operands) => number | undefined) | ((...operands: Operands) => void);

const MAP_ANONYMOUS = 0x20;
const CLOCK_PROCESS_CPUTIME_ID = 2;
const SIGABRT = 6;
const [S_IFIFO, S_IFREG] = [0o10000, 0o100000];

export class Kernel {
  private random = 1;

  constructor(private readonly machine: Machine) {}

  call(number: number, ...operands: Operands): number {
    this.machine.clock.spend(SYSTEM_CALL_MS);
    const call = this.calls[number] ?? (() => this.machine.giveUp('unsupported'));
    return call(...operands) ?? 0;
  }

  /** By Linux's generic numbers. Those that only set what makes no difference here do nothing. */
  private readonly calls: Record<number, SystemCall> = {
    23: /* dup */ (file) => this.withOpened(file, (opened) => this.machine.folder.add(opened)),
    24: /* dup3 */ (file, to) =>
      this.withOpened(file, (opened) => {
        this.machine.folder.descriptors[to] = opened;
        return to;
      }),
    25: /* fcntl */ () => {},
    29: /* ioctl */ (file) => (file === 1 && this.machine.terminal.isWatched ? 0 : ERROR.noTerminal),
    35: /* unlinkat */ (_, path) => this.machine.folder.remove(this.string(path)),
    48: /* faccessat */ (_, path) => (this.machine.folder.find(this.string(path)) ? 0 : ERROR.noFile),
    56: /* openat */ (_, path, flags) => this.open(this.string(path), flags),
    57: /* close */ (file) => this.withOpened(file, () => this.machine.folder.close(file)),
    62: /* lseek */ (file, offset, whence) =>
      this.withOpened(file, (opened) => {
        if (typeof opened === 'string') return ERROR.noSeeking;
        opened.position = Math.max(0, offset + ([0, opened.position, opened.file.length][whence] ?? 0));
        return opened.position;
      }),
    63: /* read */ (file, address, size) => this.transfer(file, [[address, size]], 'read'),
    64: /* write */ (file, address, size) => this.transfer(file, [[address, size]], 'write'),
    65: /* readv */ (file, list, count) => this.transfer(file, this.buffers(list, count), 'read'),
    66: /* writev */ (file, list, count) => this.transfer(file, this.buffers(list, count), 'write'),
    79: /* fstatat */ (_, path, address) => {
      const file = this.machine.folder.find(this.string(path));
      return file ? this.describe({ file, position: 0, flags: 0 }, address) : ERROR.noFile;
    },
    80: /* fstat */ (file, address) => this.withOpened(file, (opened) => this.describe(opened, address)),
    93: /* exit */ (status) => this.machine.exit(status & 255),
    94: /* exit_group */ (status) => this.machine.exit(status & 255),
    101: /* nanosleep */ (time) => this.machine.clock.sleep(1000 * this.long(time) + this.long(time + 8) / 1e6),
    113: /* clock_gettime */ (kind, address) => {
      const { usedMs, elapsedMs } = this.machine.clock;
      this.setTime(address, kind === CLOCK_PROCESS_CPUTIME_ID ? usedMs : START_MS + elapsedMs, 1e6);
    },
    124: /* sched_yield */ () => {},
    130: /* tkill */ (_, signal) => (signal === SIGABRT ? this.machine.abort() : this.machine.giveUp('unsupported')),
    134: /* rt_sigaction */ () => {},
    135: /* rt_sigprocmask */ () => {},
    165: /* getrusage */ (_, address) => this.setTime(address, this.machine.clock.usedMs, 1e3),
    172: /* getpid */ () => 4000,
    215: /* munmap */ () => {},
    222: /* mmap */ (_, size, _protection, flags, file, offset) => this.map(size, flags, file, offset),
    233: /* madvise */ (address, size) => {
      this.checkMemory();
      this.machine.heap.release(address, size);
    },
    261: /* prlimit64 */ (_process, _resource, _wanted, old) => void (old && this.setLongs(old, STACK_BYTES, -1)),
    278: /* getrandom */ (address, size) => {
      this.bytes(address, size).forEach((_, i, bytes) => {
        bytes[i] = this.random = (this.random * 48_271) % (2 ** 31 - 1);
      });
      return size;
    },
  };

  private bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.machine.memory.buffer).subarray(address, address + size);
  }

  private long(address: number): number {
    return Number(new DataView(this.machine.memory.buffer).getBigInt64(address, true));
  }

  private setLongs(address: number, ...values: number[]): void {
    this.bytes(address, 8 * values.length).set(new Uint8Array(BigInt64Array.from(values, BigInt).buffer));
    this.machine.onWrite?.(address, 8 * values.length);
  }

  private setTime(address: number, ms: number, fractionsPerMs: number): void {
    this.setLongs(address, Math.floor(ms / 1000), Math.floor((ms % 1000) * fractionsPerMs));
  }

  string(address: number): string {
    const bytes = this.bytes(address, 4096);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  private buffers(list: number, count: number): [number, number][] {
    return Array.from({ length: count }, (_, i) => [this.long(list + 16 * i), this.long(list + 16 * i + 8)]);
  }

  private withOpened(file: number, use: (opened: Opened) => ReturnType<SystemCall>): ReturnType<SystemCall> {
    const opened = this.machine.folder.descriptors[file];
    return opened ? use(opened) : ERROR.badDescriptor;
  }

  private open(path: string, flags: number): ReturnType<SystemCall> {
    return /^\/dev\/u?random$/.test(path) ? this.machine.giveUp('unsupported') : this.machine.folder.open(path, flags);
  }

  private transfer(file: number, buffers: [number, number][], way: 'read' | 'write'): ReturnType<SystemCall> {
    return this.withOpened(file, (opened) => {
      let total = 0;
      for (const [address, size] of buffers) {
        const count = this.machine.folder[way](opened, this.bytes(address, size));
        if (count < 0) return count;
        if (way === 'read') this.machine.onWrite?.(address, count);
        total += count;
        // To go on reading from the opponent would be to wait for what has not been asked for.
        if (count < size || (count && opened === 'replies')) break;
      }
      return total;
    });
  }

  /** Of a `struct stat`, only the kind of file and its size are filled in. */
  private describe(opened: Opened, address: number): void {
    const [kind, size] = typeof opened === 'string' ? [S_IFIFO, 0] : [S_IFREG, opened.file.length];
    this.setLongs(address, 0, 0, kind, 0, 0, 0, size, ...Array<number>(9).fill(0));
  }

  private checkMemory(): void {
    if (this.machine.heap.isOverLimit) this.machine.terminal.stop('memory-limit');
  }

  private map(size: number, flags: number, file: number, offset: number): ReturnType<SystemCall> {
    const opened = flags & MAP_ANONYMOUS ? undefined : this.machine.folder.descriptors[file];
    this.checkMemory();
    const address = this.machine.heap.allocate(size);
    if (address === 'short') return this.machine.giveUp('no-memory');
    if (address === 'over') return this.machine.terminal.stop('memory-limit');
    if (address === 'refused') return ERROR.noMemory;
    if (typeof opened === 'object') this.bytes(address, size).set(opened.file.bytes.subarray(offset, offset + size));
    return address;
  }
}
