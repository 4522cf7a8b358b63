// A compiled program's memory, as variables and their parts.
import type { ArrayLength, VariablePlace, VariableType } from '../../generated/lab/leitai.js';
import type { Value } from '../base/snapshot.ts';
import { RESERVED_BYTES, STACK_TOP } from './addresses.ts';
import { Blocks } from './Blocks.ts';
import { ByteMap } from './ByteMap.ts';
import { itemsOf } from './containers.ts';
import type { DeclaredVariable } from './outline.ts';

/** The wasm locals of one call, on which its variables' addresses depend. */
export type Locals = number[];

/** A variable, or a part of one. */
export interface MemoryObject {
  name: string;
  type: VariableType;
  address: number;
  locals: Locals;
  /** What the source says it is, if the compiler has given it no place. */
  known?: Value | undefined;
}

/** An object's fields, items or characters. */
export interface Parts {
  length: number;
  at(index: number): MemoryObject;
  /** Whether they are items that lie one after another. */
  isRow: boolean;
  endNode?: number | undefined;
}

/** How many more parts a search may look at. */
export interface Allowance {
  parts: number;
}

const CHAR: VariableType = { kind: 'char', size: 1 };
/** libc++ keeps a string of fewer characters than this in the object itself, after a byte for its length. */
const SHORT_STRING = 23;
const PARTS_SEARCHED = 5000;

export class Memory {
  /** A byte for each of the stack's: 1 where a variable has not been set. */
  readonly unset = new Uint8Array(STACK_TOP);
  /** The same for `blocks`. */
  readonly unsetInBlocks = new ByteMap();
  readonly blocks = new Blocks();
  private readonly slots = new Map<unknown, number>();
  private known = new DataView(new ArrayBuffer(0));

  constructor(
    private readonly types: VariableType[],
    private readonly memory: () => WebAssembly.Memory,
  ) {}

  /** Growing the memory empties the old view. */
  get view(): DataView {
    if (!this.known.buffer.byteLength) this.known = new DataView(this.memory().buffer);
    return this.known;
  }

  has(address: number, size: number): boolean {
    return address > 0 && address + size <= this.view.byteLength;
  }

  /** A pointer or a size. It is NaN outside the memory. */
  readonly word = (address: number): number =>
    this.has(address, 8)
      ? this.view.getUint32(address, true) + 2 ** 32 * this.view.getUint32(address + 4, true)
      : Number.NaN;

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  integer(address: number, size: number, isSigned: boolean): number | bigint {
    if (size === 4) return isSigned ? this.view.getInt32(address, true) : this.view.getUint32(address, true);
    const bits = this.bytes(address, size).reduceRight((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
    return isSigned ? BigInt.asIntN(8 * size, bits) : bits;
  }

  type(index: number): VariableType {
    return this.types[index] as VariableType;
  }

  isUnset(address: number, size = 1): boolean {
    if (address >= STACK_TOP) return this.unsetInBlocks.highest(address, size) > 0;
    return size === 1 ? !!this.unset[address] : this.unset.subarray(address, address + size).includes(1);
  }

  /** The pointer at an address, or NaN if it has not been set. */
  pointerAt(address: number): number {
    return this.isUnset(address) ? Number.NaN : this.word(address);
  }

  /** Returns NaN while the variable has no address yet. */
  private addressOf({ local, offsets }: VariablePlace, locals: Locals): number {
    const [first = 0, ...rest] = offsets;
    let address = (local === undefined ? 0 : (locals[local] ?? Number.NaN)) + first;
    for (const offset of rest) address = this.pointerAt(address) + offset;
    return address;
  }

  /** Gives an address to a value that has none, where the program cannot see it. Each `owner` has its own. */
  lodge(owner: unknown, [low, high]: [number, number]): number {
    const address = this.slots.get(owner) ?? RESERVED_BYTES - 8 * (this.slots.size + 1);
    this.slots.set(owner, address);
    new Uint32Array(this.view.buffer, address, 2).set([low, high]);
    return address;
  }

  object(variable: DeclaredVariable, locals: Locals): MemoryObject {
    const { name, type, place, bits, known } = variable;
    const address = place ? this.addressOf(place, locals) : bits ? this.lodge(variable, bits) : Number.NaN;
    return { name, type: this.type(type), address, locals, known };
  }

  /** What a reference stands for. Anything else is itself. */
  referent(object: MemoryObject): MemoryObject {
    const { type, address } = object;
    return type.kind === 'reference'
      ? { ...object, type: this.type(type.to), address: this.pointerAt(address) }
      : object;
  }

  private lengthOf(length: ArrayLength, locals: Locals): number {
    return typeof length === 'number' ? length : this.pointerAt(this.addressOf(length, locals));
  }

  sizeOf({ type, locals }: Pick<MemoryObject, 'type' | 'locals'>): number {
    if (type.kind !== 'array') return type.size;
    return this.lengthOf(type.length, locals) * this.sizeOf({ type: this.type(type.item), locals });
  }

  /** Items of one type from an address on, named as those of `whole`. */
  row(
    whole: Pick<MemoryObject, 'name' | 'locals'>,
    type: VariableType,
    start: number,
    length: number,
  ): Parts | undefined {
    const { name, locals } = whole;
    const size = this.sizeOf({ type, locals });
    if (length && !this.has(start, length * size)) return undefined;
    return { length, isRow: true, at: (i) => ({ name: `${name}[${i}]`, type, address: start + i * size, locals }) };
  }

  /** Returns undefined if the object has no parts, or is not yet sound. */
  parts(object: MemoryObject): Parts | undefined {
    const { name, type, address, locals } = object;
    if (!this.has(address, this.sizeOf(object))) return undefined;
    if (type.kind === 'array')
      return this.row(object, this.type(type.item), address, this.lengthOf(type.length, locals));
    if (type.kind === 'struct') {
      const at = (i: number) => {
        const field = type.fields[i] as (typeof type.fields)[number];
        const fieldName = field.name ? `${name}.${field.name}` : `get<${i}>(${name})`;
        return { name: fieldName, type: this.type(field.type), address: address + field.offset, locals };
      };
      return { length: type.fields.length, isRow: false, at };
    }
    if (this.isUnset(address)) return undefined;
    if (type.kind === 'string') {
      const first = this.view.getUint8(address);
      if (first % 2) return this.row(object, CHAR, this.word(address + 16), this.word(address + 8));
      return first >> 1 < SHORT_STRING ? this.row(object, CHAR, address + 1, first >> 1) : undefined;
    }
    if (type.kind !== 'container') return undefined;
    const item = { type: this.type(type.item), locals };
    const items = itemsOf(type, address, this.sizeOf(item), this.word);
    if (!items || !Number.isInteger(items.length) || items.length > this.view.byteLength) return undefined;
    if (type.storage === 'vector') return this.row(object, item.type, items.addressOf(0), items.length);
    const nameOf = (i: number) => (type.storage === 'deque' ? `${name}[${i}]` : `(*next(${name}.begin(), ${i}))`);
    return { ...items, isRow: false, at: (i) => ({ ...item, name: nameOf(i), address: items.addressOf(i) }) };
  }

  /** Whether a value of this type may keep parts elsewhere. */
  private isSpread(type: VariableType): boolean {
    if (type.kind === 'array') return this.isSpread(this.type(type.item));
    if (type.kind === 'struct') return type.fields.some((field) => this.isSpread(this.type(field.type)));
    return ['string', 'container', 'bits'].includes(type.kind);
  }

  /** The one of `objects` that holds an address, and then each smaller part of it that does. */
  partsAt(address: number, objects: Iterable<MemoryObject>): MemoryObject[] {
    const allowance = { parts: PARTS_SEARCHED };
    for (const object of objects) {
      const found = this.search(object, address, allowance);
      if (found.length) return found;
    }
    return [];
  }

  private search(object: MemoryObject, address: number, allowance: Allowance): MemoryObject[] {
    const holds = address >= object.address && address < object.address + this.sizeOf(object);
    const mayHold = (type: VariableType) => address >= STACK_TOP && this.isSpread(type);
    const parts = holds || mayHold(object.type) ? this.parts(object) : undefined;
    let [from, to] = [0, parts?.length ?? 0];
    if (parts?.isRow && to) {
      const first = parts.at(0);
      const index = Math.floor((address - first.address) / this.sizeOf(first));
      if (index >= 0 && index < to) [from, to] = [index, index + 1];
      else if (!mayHold(first.type)) to = 0;
    }
    for (let i = from; parts && i < to && (holds || allowance.parts-- > 0); i++) {
      const found = this.search(parts.at(i), address, allowance);
      if (found.length) return [object, ...found];
    }
    return holds ? [object] : [];
  }

  /** Visits all the memory of an object's value. Returns false if the allowance was too small for that. */
  eachExtent(object: MemoryObject, visit: (address: number, size: number) => void, allowance: Allowance): boolean {
    const { type, address } = object;
    if (!this.has(address, this.sizeOf(object))) return true;
    visit(address, this.sizeOf(object));
    if (type.kind === 'bits' && this.has(this.word(address), this.word(address + 8) / 8))
      visit(this.word(address), Math.ceil(this.word(address + 8) / 8));
    const parts = this.isSpread(type) ? this.parts(object) : undefined;
    if (!parts?.length) return true;
    const first = parts.at(0);
    if (parts.isRow && !this.isSpread(first.type)) visit(first.address, parts.length * this.sizeOf(first));
    else
      for (let i = 0; i < parts.length; i++)
        if (allowance.parts-- <= 0 || !this.eachExtent(parts.at(i), visit, allowance)) return false;
    return true;
  }
}
