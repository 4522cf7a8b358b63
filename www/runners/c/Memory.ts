// A compiled program's memory, read as the values of its variables.
import type { ArrayLength, Variable, VariablePlace, VariableType } from '../../generated/lab/leitai.js';
import type { Group, Value } from '../base/snapshot.ts';
import { SHOWN } from '../base/trace.ts';
import { STACK_TOP } from './addresses.ts';
import { character, floatText, quoted } from './literals.ts';

/** The wasm locals of one call, on which its variables' addresses depend. */
export type Locals = number[];

/** A variable, or a part of one. */
export interface MemoryObject {
  name: string;
  type: VariableType;
  address: number;
  locals: Locals;
}

const UNKNOWN: Value = { hidden: '' };
/** libc++ keeps a string of fewer characters than this in the object itself, after a byte for its length. */
const SHORT_STRING = 23;

export class Memory {
  /** A byte for each of the stack's: 1 where a variable has not been set. */
  readonly unset = new Uint8Array(STACK_TOP);
  private known = new DataView(new ArrayBuffer(0));

  constructor(
    private readonly types: VariableType[],
    private readonly memory: () => WebAssembly.Memory,
    /** The variables of every call that is under way, which a pointer may lead to. */
    private readonly variables: () => MemoryObject[],
  ) {}

  /** Growing the memory empties the old view. */
  private get view(): DataView {
    if (!this.known.buffer.byteLength) this.known = new DataView(this.memory().buffer);
    return this.known;
  }

  private word(address: number): number {
    return this.view.getUint32(address, true) + 2 ** 32 * this.view.getUint32(address + 4, true);
  }

  private bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  private type(index: number): VariableType {
    return this.types[index] as VariableType;
  }

  /** Returns NaN while the variable has no address yet. */
  private addressOf({ local, offsets }: VariablePlace, locals: Locals): number {
    const [first = 0, ...rest] = offsets;
    let address = (local === undefined ? 0 : (locals[local] ?? Number.NaN)) + first;
    for (const offset of rest) address = this.isSet(address) ? this.word(address) + offset : Number.NaN;
    return address;
  }

  private isSet(address: number): boolean {
    return address > 0 && address < this.view.byteLength && !this.unset[address];
  }

  object({ name, type, place }: Variable, locals: Locals): MemoryObject {
    return { name, type: this.type(type), address: place ? this.addressOf(place, locals) : Number.NaN, locals };
  }

  private lengthOf(length: ArrayLength, locals: Locals): number {
    if (typeof length === 'number') return length;
    const address = this.addressOf(length, locals);
    return this.isSet(address) ? this.word(address) : Number.NaN;
  }

  sizeOf({ type, locals }: Pick<MemoryObject, 'type' | 'locals'>): number {
    if (type.kind !== 'array') return type.size;
    return this.lengthOf(type.length, locals) * this.sizeOf({ type: this.type(type.item), locals });
  }

  /** The variable that holds an address, and then each smaller part of it that does. */
  partsAt(address: number): MemoryObject[] {
    const holds = (object: MemoryObject) => address >= object.address && address < object.address + this.sizeOf(object);
    const parts: MemoryObject[] = [];
    for (let part = this.variables().find(holds); part; ) {
      parts.push(part);
      const { name, type, address: start, locals } = part;
      if (type.kind === 'array') {
        const item = { type: this.type(type.item), locals };
        const index = Math.floor((address - start) / this.sizeOf(item));
        part = { ...item, name: `${name}[${index}]`, address: start + index * this.sizeOf(item) };
      } else {
        const fields: MemoryObject[] = (type.kind === 'struct' ? type.fields : []).map((field) => {
          return { name: `${name}.${field.name}`, type: this.type(field.type), address: start + field.offset, locals };
        });
        part = fields.find(holds);
      }
    }
    return parts;
  }

  valueOf({ type, address, locals }: MemoryObject): Value {
    return this.read(type, address, locals, 0);
  }

  private read(type: VariableType, address: number, locals: Locals, level: number): Value {
    if (type.kind === 'other') return { hidden: type.name };
    if (!(address > 0 && address + this.sizeOf({ type, locals }) <= this.view.byteLength)) return UNKNOWN;
    if (level > SHOWN.levels) return '…';
    if (type.kind === 'array') {
      const [item, length] = [this.type(type.item), this.lengthOf(type.length, locals)];
      return (item.kind === 'char' && this.text(address, length)) || this.list(item, address, length, locals, level);
    }
    if (type.kind === 'struct') {
      const items = type.fields.map((field) =>
        this.read(this.type(field.type), address + field.offset, locals, level + 1),
      );
      return { around: ['{', '}'], keys: type.fields.map(({ name }) => name), items };
    }
    if (this.unset[address]) return null;
    switch (type.kind) {
      case 'integer':
        return String(this.integer(address, type.size, type.isSigned));
      case 'float':
        return floatText(
          type.size === 4 ? this.view.getFloat32(address, true) : this.view.getFloat64(address, true),
          type.size,
        );
      case 'bool':
        return ['false', 'true'][this.view.getUint8(address)] ?? String(this.view.getUint8(address));
      case 'char':
        return character(this.view.getUint8(address));
      case 'enum': {
        const number = Number(this.integer(address, type.size, type.size === 4));
        return type.names.find(([value]) => value === number)?.[1] ?? (type.size === 4 ? String(number) : UNKNOWN);
      }
      case 'reference':
        return this.read(this.type(type.to), this.word(address), locals, level);
      case 'pointer':
        return this.pointer(this.type(type.to), this.word(address));
      case 'string':
        return this.string(address);
      case 'bits':
        return this.bits(this.word(address), this.word(address + 8));
      case 'vector':
        return this.vector(this.type(type.item), address, locals, level);
    }
  }

  private integer(address: number, size: number, isSigned: boolean): number | bigint {
    if (size === 4) return isSigned ? this.view.getInt32(address, true) : this.view.getUint32(address, true);
    const bits = this.bytes(address, size).reduceRight((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
    return isSigned ? BigInt.asIntN(8 * size, bits) : bits;
  }

  private list(item: VariableType, start: number, length: number, locals: Locals, level: number): Group {
    const size = this.sizeOf({ type: item, locals });
    const isTable = level > 0 || ['array', 'vector', 'bits', 'struct'].includes(item.kind);
    return listOf(length, isTable, (i) => this.read(item, start + i * size, locals, level + 1));
  }

  private vector(item: VariableType, address: number, locals: Locals, level: number): Value {
    const [start, end, room] = [0, 8, 16].map((offset) => this.word(address + offset)) as [number, number, number];
    const length = start === end ? 0 : (end - start) / this.sizeOf({ type: item, locals });
    const isSound = start <= end && end <= room && room <= this.view.byteLength && Number.isInteger(length);
    return isSound ? this.list(item, start, length, locals, level) : { hidden: 'vector' };
  }

  private bits(start: number, length: number): Value {
    if (start + length / 8 > this.view.byteLength) return { hidden: 'vector' };
    return listOf(length, false, (i) => String(((this.view.getUint8(start + (i >> 3)) >> (i & 7)) & 1) > 0));
  }

  private string(address: number): Value {
    const first = this.view.getUint8(address);
    const isLong = first % 2 === 1;
    const [start, length] = isLong ? [this.word(address + 16), this.word(address + 8)] : [address + 1, first >> 1];
    const isSound = isLong ? start + length <= this.view.byteLength : length < SHORT_STRING;
    return isSound ? quoted(this.bytes(start, length)) : { hidden: 'string' };
  }

  /**
   * Returns undefined unless the characters look like a string: all set up to a '\0', and not small numbers or flags.
   */
  private text(address: number, room: number): string | undefined {
    const bytes = this.bytes(address, Math.min(room, this.view.byteLength - address, SHOWN.characters + 1));
    const end = bytes.indexOf(0);
    if (end < 0 && bytes.length <= SHOWN.characters) return undefined;
    const text = end < 0 ? bytes : bytes.subarray(0, end);
    const isFlags = text.some((byte) => byte < 9) || (end === 0 && room < Infinity && bytes.some(Boolean));
    return isFlags || this.unset.subarray(address, address + text.length + 1).includes(1) ? undefined : quoted(text);
  }

  /** Shows a pointer by the name of its target, since an address would tell a beginner nothing. */
  private pointer(to: VariableType, address: number): Value {
    if (!address) return 'NULL';
    const target = this.partsAt(address).find((part) => part.address === address && part.type === to);
    if (target) return `&${target.name}`;
    const text = to.kind === 'char' && address >= STACK_TOP && this.isSet(address) && this.text(address, Infinity);
    return text || UNKNOWN;
  }
}

function listOf(length: number, isTable: boolean, item: (index: number) => Value): Group {
  const shown = Math.min(length, isTable ? SHOWN.rows : SHOWN.items);
  const items = Array.from({ length: shown }, (_, i) => item(i));
  return { around: ['[', ']'], items, ...(shown < length && { more: length - shown }) };
}
