// The C library's files in a traced run.
import { STACK_TOP } from './addresses.ts';
import type { Memory } from './Memory.ts';

export type SetBuffer = (file: bigint, buffer: bigint, mode: number, size: bigint) => number;

const UNBUFFERED = 2;
/** musl's `FILE` begins with its flags, and then its place in what it has read. */
const [CANNOT_WRITE, READ_POSITION] = [8, 8];

export class Streams {
  private readonly files = new Set<number>();

  constructor(
    private readonly memory: Memory,
    private readonly setBuffer: SetBuffer,
  ) {}

  /** Turns off buffering, so that output is attributed to the line that printed it. */
  open(file: number): void {
    // `sscanf` reads its text through a file on the stack.
    if (file < STACK_TOP) return;
    this.files.add(file);
    if (!(this.memory.view.getUint32(file, true) & CANNOT_WRITE)) this.setBuffer(BigInt(file), 0n, UNBUFFERED, 0n);
  }

  close(file: number): void {
    this.files.delete(file);
  }

  /** Returns a function that tells whether anything has been taken from a file's buffer since now. */
  watchReading(): () => boolean {
    const positionOf = (file: number) => this.memory.word(file + READ_POSITION);
    const before = new Map([...this.files].map((file) => [file, positionOf(file)]));
    return () => [...this.files].some((file) => positionOf(file) && positionOf(file) !== before.get(file));
  }
}
