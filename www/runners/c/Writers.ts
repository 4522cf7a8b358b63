// Which evaluation last wrote each byte of a program's memory.
import { ByteMap } from './ByteMap.ts';
import type { Memory, MemoryObject } from './Memory.ts';

/**
 * A turn is a stretch of the run that belongs to one evaluation. Bytes are marked by turn, since a statement that makes
 * a call begins before those that it calls, and yet may write after them.
 */
export class Writers {
  /** 0 between evaluations. */
  turn = 0;
  private readonly turns = new ByteMap();
  private ids = new Int32Array(1024);
  private count = 0;
  /** What this turn has copied, by where from. */
  private readonly copies = new Map<number, [to: number, size: number]>();

  constructor(private readonly memory: Memory) {}

  giveTurnTo(id: number | undefined): void {
    if (this.copies.size) this.copies.clear();
    this.turn = id === undefined ? 0 : ++this.count;
    if (this.count === this.ids.length) {
      const ids = new Int32Array(2 * this.count);
      ids.set(this.ids);
      this.ids = ids;
    }
    if (id !== undefined) this.ids[this.turn] = id;
  }

  idOf(turn: number | undefined): number | undefined {
    return turn ? this.ids[turn] : undefined;
  }

  write(address: number, size: number): void {
    this.turns.fill(address, size, this.turn);
  }

  copy(to: number, size: number, from: number): void {
    this.write(to, size);
    if (this.turn) this.copies.set(from, [to, size]);
  }

  /** What is copied and then freed has only been moved, as a vector's items are when it grows. */
  free(address: number): void {
    const copy = this.copies.get(address);
    if (copy) this.turns.copy(...copy, address);
    this.copies.delete(address);
  }

  forget(address: number, size: number): void {
    this.turns.fill(address, size, 0);
  }

  /** Gives all of an object to the present turn. */
  claim(object: MemoryObject): void {
    this.memory.eachExtent(object, (address, size) => this.write(address, size), { parts: Infinity });
  }

  /** The last turn that wrote any of an object, 0 if none has, or undefined if it has more than `parts` to look at. */
  lastTurn(object: MemoryObject, parts = Infinity): number | undefined {
    let last = 0;
    const visit = (address: number, size: number) => (last = Math.max(last, this.turns.highest(address, size)));
    return this.memory.eachExtent(object, visit, { parts }) ? last : undefined;
  }
}
