// The memory that the student's own code has asked for, with `new`, `malloc` and the like.

export interface Block {
  start: number;
  size: number;
  isFreed: boolean;
}

/** A pointer that was never set may lie far beyond these. */
const ADDRESSES = 2 ** 32;
const ALIGNMENT = 16;
/** A block up to this size is found by looking back from an address. */
const SMALL = 1024;

export class Blocks {
  private readonly all = new Map<number, Block>();
  private readonly large = new Map<number, Block>();

  add(start: number, size: number): void {
    const block = { start, size, isFreed: false };
    this.all.set(start, block);
    if (size > SMALL) this.large.set(start, block);
    else this.large.delete(start);
  }

  free(start: number): void {
    const block = this.all.get(start);
    if (block) block.isFreed = true;
  }

  /** The block that holds an address or ends at it. Blocks never touch, as each has a header. */
  at(address: number): Block | undefined {
    if (address >= ADDRESSES) return undefined;
    const reaches = ({ start, size }: Block) => start <= address && address <= start + size;
    for (let start = address - (address % ALIGNMENT); start >= address - SMALL; start -= ALIGNMENT) {
      const block = this.all.get(start);
      if (block) return reaches(block) ? block : undefined;
    }
    for (const block of this.large.values()) if (reaches(block)) return block;
    return undefined;
  }
}
