// A compiled program's memory as Linux gives it out: any amount at once, of which only what is written counts.
import { MIB } from '../base/limits.ts';
import { PAGE_BYTES } from './addresses.ts';

const WASM_PAGE_BYTES = 1 << 16;
/** A judge's machine would refuse a single request for more. */
const MOST_AT_ONCE = 2 ** 34;

export class Heap {
  /** Whether the program was promised more than the browser would give. */
  isShort = false;
  /** A bot may not even ask for more than its limit, since many are run one after another in a worker. */
  largestSize = Infinity;
  private peakBytes = 0;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly limitBytes: number,
  ) {}

  get isOverLimit(): boolean {
    const size = this.memory.buffer.byteLength;
    if (size <= this.limitBytes) return false;
    // Each word holds four pages' bytes, and the multiplication adds them up.
    let pages = 0;
    for (const word of new Uint32Array(this.memory.buffer, 0, size / PAGE_BYTES / 4))
      pages += Math.imul(word, 0x01010101) >>> 24;
    this.peakBytes = Math.max(this.peakBytes, pages * PAGE_BYTES);
    return this.peakBytes > this.limitBytes;
  }

  /**
   * Returns the address of so many new zeros, 'refused' if Linux would refuse them, 'over' if they are beyond
   * `largestSize`, or 'short' if the browser refuses.
   * One block may be only partly there, since a program that fills it is over its limit before it gets to the end.
   */
  allocate(bytes: number): number | 'refused' | 'over' | 'short' {
    if (this.memory.buffer.byteLength + bytes > this.largestSize) return 'over';
    if (bytes > MOST_AT_ONCE) return 'refused';
    if (this.isShort) return 'short';
    const whole = this.grow(bytes);
    this.isShort = whole === undefined;
    return whole ?? this.grow(Math.min(bytes, this.limitBytes + MIB)) ?? 'short';
  }

  /** The block no longer counts, until it is written again. */
  release(address: number, bytes: number): void {
    const [first, end] = [Math.ceil(address / PAGE_BYTES), Math.floor((address + bytes) / PAGE_BYTES)];
    new Uint8Array(this.memory.buffer).fill(0, first, end);
  }

  private grow(bytes: number): number | undefined {
    try {
      return this.memory.grow(Math.ceil(bytes / WASM_PAGE_BYTES)) * WASM_PAGE_BYTES;
    } catch {
      return undefined;
    }
  }
}
