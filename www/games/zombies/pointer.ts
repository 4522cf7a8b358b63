import { type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { ZombiesView } from './frame.ts';
import type { CellAddress } from './scene.ts';

/** What the user is pointing at. This is the stage's state, and no part of the game. */
interface Pointer {
  /** The number under the pointer, in focus or in the box. */
  number: Signal<number | undefined>;
  cell: Signal<CellAddress | undefined>;
}

export type StageView = ZombiesView & { pointer: Pointer };

export function usePointer(boardKey: symbol): Pointer {
  return useMemo(() => ({ number: signal(undefined), cell: signal(undefined) }), [boardKey]);
}

/** The query for a single cell. */
export function only({ row, column }: CellAddress): { rows: [number, number]; columns: [number, number] } {
  return { rows: [row, row], columns: [column, column] };
}
