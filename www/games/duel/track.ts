// Where the cells lie across a drawing.
import { clamp } from '../../ui/numbers.ts';

/** In cells: a wall with the gap beside it. */
const WALL = 0.7;

export interface Track {
  cells: number;
  pitch: number;
  /** The middle of a cell, and the cell nearest to a point. */
  x(cell: number): number;
  cellAt(x: number): number;
  /** The inner face of each wall. */
  walls: [number, number];
}

/** The cells from `first` to `last` fill the `width`, with room for a wall at either end. */
export function trackOf(cells: number, { first, last }: { first: number; last: number }, width: number): Track {
  const pitch = width / (last - first + 1 + 2 * WALL);
  const origin = (WALL + 0.5 - first) * pitch;
  // A cell beyond a wall is beyond its thickness too.
  const beyond = (cell: number) => clamp(cell - cells, 0, 1) - clamp(1 - cell, 0, 1);
  return {
    cells,
    pitch,
    x: (cell) => origin + (cell + beyond(cell) * WALL) * pitch,
    cellAt: (x) => Math.round((x - origin) / pitch),
    walls: [origin + 0.42 * pitch, origin + (cells + 0.58) * pitch],
  };
}
