// Where libc++'s containers keep their items. src/stepping/library.rs describes their types.
import type { VariableType } from '../../generated/lab/leitai.js';

export type ContainerType = Extract<VariableType, { kind: 'container' }>;

export interface Items {
  length: number;
  /** NaN if the container is broken. */
  addressOf(index: number): number;
  /** The node that `end()` stands for, in a container of nodes. */
  endNode?: number;
}

/** Reads a pointer or a size, and gives NaN outside the memory. */
type Word = (address: number) => number;

/** No sound tree is higher. */
const MOST_HEIGHT = 64;

/** Going through the nodes in order takes one step for each. */
function linked(length: number, first: number, next: (node: number) => number, offset: number): Items {
  let [reached, node] = [0, first];
  const addressOf = (index: number) => {
    if (index < reached) [reached, node] = [0, first];
    for (; reached < index; reached++) node = next(node);
    return node ? node + offset : Number.NaN;
  };
  return { length, addressOf };
}

/** A node begins with its left child, its right child and its parent. */
function nextInTree(word: Word, from: number): number {
  let [node, steps] = [word(from + 8), 0];
  if (node) {
    while (word(node) && steps++ < MOST_HEIGHT) node = word(node);
    return node;
  }
  for (node = from; word(word(node + 16)) !== node && steps++ < MOST_HEIGHT; ) node = word(node + 16);
  return word(node + 16);
}

/** Returns undefined if what lies at `address` cannot be such a container. */
export function itemsOf(
  { storage, offset }: ContainerType,
  address: number,
  itemSize: number,
  word: Word,
): Items | undefined {
  const field = (index: number) => word(address + 8 * index);
  switch (storage) {
    case 'vector': {
      const [start, end, room] = [field(0), field(1), field(2)];
      const length = start === end ? 0 : (end - start) / itemSize;
      return start <= end && end <= room ? { length, addressOf: (index) => start + index * itemSize } : undefined;
    }
    case 'deque': {
      const [blocks, skipped, length] = [field(1), field(4), field(5)];
      const perBlock = itemSize < 256 ? Math.floor(4096 / itemSize) : 16;
      const addressOf = (index: number) =>
        word(blocks + 8 * Math.floor((skipped + index) / perBlock)) + ((skipped + index) % perBlock) * itemSize;
      return !length || skipped + length <= ((field(2) - blocks) / 8) * perBlock ? { length, addressOf } : undefined;
    }
    case 'list':
      return { ...linked(field(2), field(1), (node) => word(node + 8), offset), endNode: address };
    case 'tree':
      return { ...linked(field(2), field(0), (node) => nextInTree(word, node), offset), endNode: address + 8 };
    case 'hash':
      return linked(field(3), field(2), word, offset);
  }
}
