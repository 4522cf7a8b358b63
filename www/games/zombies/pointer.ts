import { type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { ZombiesView } from './frame.ts';
import type { Place } from './scene.ts';

/** What the user is pointing at. It belongs to the stage, and is no part of the game. */
export interface Pointer {
  /** The number under the pointer, in focus or in the box. */
  number: Signal<number | undefined>;
  cell: Signal<Place | undefined>;
}

export type StageView = ZombiesView & { pointer: Pointer };

export function usePointer(boardKey: symbol): Pointer {
  return useMemo(() => ({ number: signal(undefined), cell: signal(undefined) }), [boardKey]);
}

/** Asks for the one cell at `place`. */
export function only({ row, column }: Place): { rows: [number, number]; columns: [number, number] } {
  return { rows: [row, row], columns: [column, column] };
}
