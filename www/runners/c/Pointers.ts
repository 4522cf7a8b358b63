// What a pointer or an iterator leads to.
import type { VariableType } from '../../generated/lab/leitai.js';
import { STACK_TOP } from './addresses.ts';
import type { AddressUses } from './addressUses.ts';
import type { Block } from './Blocks.ts';
import type { CallStack } from './CallStack.ts';
import type { Memory, MemoryObject, Parts } from './Memory.ts';

/** An expression with the same value, items that have no name, the address of a text, or why it cannot be shown. */
export type Target = string | Parts | { text: number } | { hidden: string };

/** system/musl/malloc.c keeps this in the header of a block that is in use. */
const IN_USE = 0xa110;
/** Before objects that have a destructor, `new[]` keeps their number. */
const COUNT_BYTES = 8;
const NODES_SEARCHED = 2000;

export class Pointers {
  constructor(
    private readonly memory: Memory,
    private readonly stack: CallStack,
    private readonly uses: AddressUses,
    /** Where the program's literals and globals end. */
    private readonly heapStart: () => number,
  ) {}

  targetOf(pointer: MemoryObject): Target | undefined {
    const { memory } = this;
    const [{ type }, address] = [pointer, memory.pointerAt(pointer.address)];
    if (type.kind === 'nodeIterator') return this.itemOf(pointer);
    if ((type.kind !== 'pointer' && type.kind !== 'iterator') || Number.isNaN(address)) return undefined;
    if (!address) return type.kind === 'pointer' ? 'NULL' : undefined;
    const target = { ...pointer, type: memory.type(type.to), address };
    const block = memory.blocks.at(address);
    if (block && !block.isFreed) return this.inBlock(pointer, target, block);
    const name = this.nameAmong(() => this.stack.objects(), target, type.kind === 'iterator');
    if (name || block) return name ?? { hidden: 'freed' };
    const isLive =
      address < this.heapStart() || (memory.has(address - 4, 5) && memory.view.getUint16(address - 4, true) === IN_USE);
    return target.type.kind === 'char' && isLive && address >= STACK_TOP ? { text: address } : undefined;
  }

  /** The item at an iterator of a map, a set or a list, or the name of the end. */
  itemOf(iterator: MemoryObject): Parts | string | undefined {
    const node = this.memory.pointerAt(iterator.address);
    for (const variable of this.stack.objects()) {
      const container = this.memory.referent(variable);
      const { type, name } = container;
      const parts = type.kind === 'container' && type.offset ? this.memory.parts(container) : undefined;
      if (!parts || type.kind !== 'container') continue;
      if (parts.endNode === node) return `${name}.end()`;
      for (let i = 0; i < Math.min(parts.length, NODES_SEARCHED); i++) {
        const item = parts.at(i);
        if (item.address === node + type.offset) return { length: 1, isRow: true, at: () => item };
      }
    }
    return undefined;
  }

  /** The first variable that points to the start of a block gives it its name and its type. */
  private inBlock(pointer: MemoryObject, target: MemoryObject, block: Block): Target | undefined {
    const { memory } = this;
    const whole = this.itemsIn(block, target);
    if (whole && target.type.kind === 'struct') return whole;
    for (const owner of this.stack.objects('outermost')) {
      if (owner.type.kind !== 'pointer') continue;
      const first = { ...owner, type: memory.type(owner.type.to), address: memory.pointerAt(owner.address) };
      const length = this.itemsIn(block, first)?.length;
      if (length === undefined) continue;
      if (first.address === target.address && this.isSame(first.type, target.type)) break;
      const array = { ...first, type: { kind: 'array', item: owner.type.to, length } as const };
      return this.nameAmong(() => [array], target, false);
    }
    const size = memory.sizeOf(target);
    const fits = size > 0 && target.address + size <= block.start + block.size;
    return whole ?? (fits ? memory.row(pointer, target.type, target.address, 1) : undefined);
  }

  /** The items of a block, if `first` is the first of them. */
  private itemsIn({ start, size }: Block, first: MemoryObject): Parts | undefined {
    const [skipped, itemSize] = [first.address - start, this.memory.sizeOf(first)];
    const length = Math.floor((size - skipped) / itemSize);
    const isCounted = skipped === COUNT_BYTES && itemSize > COUNT_BYTES && this.memory.word(start) === length;
    return itemSize > 0 && (!skipped || isCounted)
      ? this.memory.row(first, first.type, first.address, length)
      : undefined;
  }

  private isSame(a: VariableType, b: VariableType): boolean {
    const { memory } = this;
    if (a.kind === 'array' && b.kind === 'array') {
      const mayBeAsLong = a.length === b.length || typeof a.length !== 'number' || typeof b.length !== 'number';
      return mayBeAsLong && this.isSame(memory.type(a.item), memory.type(b.item));
    }
    if (a.kind === 'pointer' && b.kind === 'pointer') return this.isSame(memory.type(a.to), memory.type(b.to));
    return a === b || (a.kind === 'char' && b.kind === 'char');
  }

  /** The end of one array is often the start of another variable. Both are named unless the source rules one out. */
  private nameAmong(
    objects: () => Iterable<MemoryObject>,
    target: MemoryObject,
    isIterator: boolean,
  ): string | undefined {
    const { memory, stack, uses } = this;
    const around = memory.partsAt(target.address, objects());
    const part = around.find(({ address, type }) => address === target.address && this.isSame(type, target.type));
    const before = memory.partsAt(target.address - 1, objects());
    const last = before.findIndex(
      (each) => each.address + memory.sizeOf(each) === target.address && this.isSame(each.type, target.type),
    );
    const row = memory.parts(before[last - 1] ?? { ...target, address: 0 });
    const isEnd = row?.isRow && row.at(row.length).address === target.address;
    const [root, rootBefore] = [around[0] as MemoryObject, before[0] as MemoryObject];
    const named = (start: MemoryObject, { name }: MemoryObject) => stack.qualifier(start) + name;
    let start = part && `&${named(root, part)}`;
    if (isIterator) start = start?.replace(/^&(.*)\[(\d+)\]$/, '$1.begin() + $2').replace(/ \+ 0$/, '');
    if (!isEnd) return start;
    const array = before[last - 1] as MemoryObject;
    const end = isIterator
      ? `${named(rootBefore, array)}.end()`
      : `${named(rootBefore, array)}${array.type.kind === 'array' ? '' : '.data()'} + ${row.length}`;
    if (!start || !uses.mayPointTo(root)) return end;
    const isNextRow = root.address === rootBefore.address && before[last - 2]?.type.kind === 'array';
    return isNextRow || !uses.mayPassEndOf(array.name) ? start : `${end} = ${start}`;
  }
}
