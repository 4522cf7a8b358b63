// What is shown for a variable of a compiled program.
import type { VariableType } from '../../generated/lab/leitai.js';
import type { Group, Value } from '../base/snapshot.ts';
import { SHOWN } from '../base/trace.ts';
import { character, floatText, quoted } from './literals.ts';
import type { Memory, MemoryObject, Parts } from './Memory.ts';
import type { Pointers } from './Pointers.ts';

/** An object as a group of values. */
interface Shape extends Pick<Parts, 'length' | 'at'> {
  around: Group['around'];
  key?(index: number): string;
  /** Whether each item leads to the next. */
  isChain?: boolean;
}

/** The blocks that one value has shown so far, by address, so that a cycle ends in a name. */
type Seen = Map<number, string>;

const UNKNOWN: Value = { hidden: '' };
const GROUPS = ['array', 'container', 'bits', 'struct'];
const LONGEST_CHAIN = 10_000;

/** A key on one line. */
export function textOf(value: Value): string {
  if (typeof value === 'string') return value;
  if (!value || 'hidden' in value) return '?';
  return `${value.around[0]}${[...value.items.map(textOf), ...(value.more ? ['…'] : [])].join(', ')}${value.around[1]}`;
}

export class Values {
  constructor(
    private readonly memory: Memory,
    private readonly pointers: Pointers,
  ) {}

  of(object: MemoryObject): Value {
    return this.read(object, 0, new Map());
  }

  /** The part of an object that is shown as the item at `path`. A bit has no address of its own. */
  partOf(object: MemoryObject, [index, ...rest]: number[]): MemoryObject | undefined {
    const whole = this.memory.referent(object);
    if (index === undefined) return whole;
    const shape = this.shapeOf(whole);
    return shape && index < shape.length ? this.partOf(shape.at(index), rest) : undefined;
  }

  private read(object: MemoryObject, level: number, seen: Seen): Value {
    const { memory } = this;
    const { type, address, known } = object;
    if (known !== undefined) return known;
    if (type.kind === 'other') return { hidden: type.name };
    if (!memory.has(address, memory.sizeOf(object))) return UNKNOWN;
    if (level > SHOWN.levels) return '…';
    if (type.kind !== 'array' && type.kind !== 'struct' && memory.isUnset(address)) return null;
    switch (type.kind) {
      case 'integer':
        return String(memory.integer(address, type.size, type.isSigned));
      case 'float':
        return floatText(memory.view[type.size === 4 ? 'getFloat32' : 'getFloat64'](address, true), type.size);
      case 'bool':
        return ['false', 'true'][memory.view.getUint8(address)] ?? String(memory.view.getUint8(address));
      case 'char':
        return character(memory.view.getUint8(address));
      case 'enum': {
        const number = Number(memory.integer(address, type.size, type.size === 4));
        return type.names.find(([value]) => value === number)?.[1] ?? (type.size === 4 ? String(number) : UNKNOWN);
      }
      case 'reference':
        return this.read(memory.referent(object), level, seen);
      case 'string': {
        const characters = memory.parts(object);
        if (!characters) return { hidden: 'string' };
        return characters.length ? quoted(memory.bytes(characters.at(0).address, characters.length)) : '""';
      }
      case 'bits':
        return this.bits(memory.word(address), memory.word(address + 8));
      case 'pointer':
      case 'iterator':
      case 'nodeIterator':
        return this.pointer(object, level, seen);
      default: {
        const shape = this.shapeOf(object);
        if (!shape) return type.kind === 'container' ? { hidden: type.name } : UNKNOWN;
        return (type.kind === 'array' && this.text(shape)) || this.group(shape, level, seen);
      }
    }
  }

  /** An address would tell a beginner nothing, so a pointer is shown by the name of its target, or else by its value. */
  private pointer(object: MemoryObject, level: number, seen: Seen): Value {
    const target = this.pointers.targetOf(object);
    if (!target || typeof target === 'string') return target ?? UNKNOWN;
    if ('hidden' in target) return target;
    if ('text' in target) return this.textAt(target.text, Infinity) ?? UNKNOWN;
    const address = this.memory.word(object.address);
    const name = seen.get(address);
    if (name) return name;
    seen.set(address, object.name);
    const shape = this.shapeOfTarget(object, target);
    return (!shape.key && this.text(shape)) || this.group(shape, level, seen);
  }

  private shapeOf(object: MemoryObject): Shape | undefined {
    const [{ type }, parts] = [object, this.memory.parts(object)];
    if (['pointer', 'iterator', 'nodeIterator'].includes(type.kind)) {
      const target = this.pointers.targetOf(object);
      return typeof target === 'object' && 'at' in target ? this.shapeOfTarget(object, target) : undefined;
    }
    if (!parts || type.kind === 'string') return undefined;
    if (type.kind === 'struct') {
      const isTuple = type.fields.length > 0 && type.fields.every(({ name }) => !name);
      return isTuple
        ? { ...parts, around: ['(', ')'] }
        : { ...parts, around: ['{', '}'], key: (i) => type.fields[i]?.name ?? '' };
    }
    const name = type.kind === 'container' ? type.name : '';
    // Keys must differ, so a `multimap` is shown as its pairs.
    if (name !== 'map' && name !== 'unordered_map')
      return { ...parts, around: /set|map/.test(name) ? ['{', '}'] : ['[', ']'] };
    const field = (i: number, which: number) => this.memory.parts(parts.at(i))?.at(which) ?? parts.at(i);
    return {
      length: parts.length,
      around: ['{', '}'],
      at: (i) => field(i, 1),
      key: (i) => `${textOf(this.of(field(i, 0)))}:`,
    };
  }

  private shapeOfTarget(pointer: MemoryObject, items: Parts): Shape {
    if (items.length !== 1) return { ...items, around: ['→ [', ']'] };
    const first = { ...items.at(0), name: `(*${pointer.name})` };
    const whole = first.type.kind === 'struct' ? this.shapeOf(first) : undefined;
    if (!whole) return { length: 1, at: () => first, around: ['→ ', ''] };
    const nodes = this.chainFrom(first, pointer.name);
    if (nodes.length > 1)
      return { length: nodes.length, at: (i) => nodes[i] as MemoryObject, around: ['→ [', ']'], isChain: true };
    return { ...whole, around: [`→ ${whole.around[0]}`, whole.around[1]] };
  }

  /** The index of the field by which such structs make a list: the only pointer to their own type, or `next`. */
  private linkOf(type: VariableType): number {
    const fields = type.kind === 'struct' ? type.fields : [];
    const links = fields.filter((field) => {
      const fieldType = this.memory.type(field.type);
      return fieldType.kind === 'pointer' && this.memory.type(fieldType.to) === type;
    });
    return fields.findIndex((field) => links.includes(field) && (links.length === 1 || /^ne?xt$/i.test(field.name)));
  }

  /** A linked list is shown flat, however long it is. */
  private chainFrom(first: MemoryObject, name: string): MemoryObject[] {
    const [nodes, addresses, link] = [[first], new Set([first.address]), this.linkOf(first.type)];
    const field = first.type.kind === 'struct' ? first.type.fields[link] : undefined;
    for (let [node, path] = [first, name]; field && nodes.length < LONGEST_CHAIN; nodes.push(node)) {
      const address = this.memory.pointerAt(node.address + field.offset);
      const block = address && !addresses.has(address) ? this.memory.blocks.at(address) : undefined;
      if (block?.start !== address || block.isFreed || block.size !== this.memory.sizeOf(first)) break;
      if (nodes.length <= SHOWN.rows) path += `->${field.name}`;
      node = { ...first, name: `(*${path})`, address };
      addresses.add(address);
    }
    return nodes;
  }

  private group(shape: Shape, level: number, seen: Seen): Group {
    const { around, length, key, isChain } = shape;
    const isFields = !!key && !!length && !key(0).endsWith(':');
    const isTable = level > 0 || (length > 0 && GROUPS.includes(shape.at(0).type.kind));
    const indices = [...Array(isFields ? length : Math.min(length, isTable ? SHOWN.rows : SHOWN.items)).keys()];
    const items = indices.map((i) => {
      const part = shape.at(i);
      if (!isChain) return this.read(part, level + 1, seen);
      seen.set(part.address, part.name.slice(2, -1));
      if (i === length - 1 && length < LONGEST_CHAIN) return this.read(part, level + 1, seen);
      return this.read(part, level + 1, new Map(seen).set(shape.at(i + 1).address, '→'));
    });
    return {
      around,
      items,
      ...(key && { keys: indices.map(key) }),
      ...(items.length < length && { more: length - items.length }),
    };
  }

  private bits(start: number, length: number): Value {
    if (length && !this.memory.has(start, length / 8)) return { hidden: 'vector' };
    const bit = (i: number) => String(((this.memory.view.getUint8(start + (i >> 3)) >> (i & 7)) & 1) > 0);
    const items = Array.from({ length: Math.min(length, SHOWN.items) }, (_, i) => bit(i));
    return { around: ['[', ']'], items, ...(items.length < length && { more: length - items.length }) };
  }

  private text({ length, at }: Shape): string | undefined {
    return length && at(0).type.kind === 'char' ? this.textAt(at(0).address, length) : undefined;
  }

  /**
   * Returns undefined unless the characters look like a string: all set up to a '\0', and not small numbers or flags.
   */
  private textAt(address: number, room: number): string | undefined {
    const bytes = this.memory.bytes(
      address,
      Math.min(room, this.memory.view.byteLength - address, SHOWN.characters + 1),
    );
    const end = bytes.indexOf(0);
    if (end < 0 && bytes.length <= SHOWN.characters) return undefined;
    const text = end < 0 ? bytes : bytes.subarray(0, end);
    const isFlags = text.some((byte) => byte < 9) || (end === 0 && room < Infinity && bytes.some(Boolean));
    return isFlags || this.memory.isUnset(address, text.length + 1) ? undefined : quoted(text);
  }
}
