// Where the cells lie across a drawing. The lanes and the paths chart share it, and so line up.
import type { Size } from '../../shell/ui/Drawing.tsx';

/** Cells drawn beyond each wall, for a program's hero to land on. */
const OUTSIDE = 2;
/** In ems: a wall and the gap beside it. */
export const WALL = 0.4;
const GAP = 0.2;

export interface Track {
  cells: number;
  /** The first and the last cell that can be drawn. */
  min: number;
  max: number;
  pitch: number;
  /** The middle of a cell, and the cell nearest to a point. */
  x(cell: number): number;
  cellAt(x: number): number;
  /** The left edge of each wall. */
  walls: [number, number];
}

export function trackOf(
  { cells, comparesProgram }: { cells: number; comparesProgram: boolean },
  { width, em }: Size,
): Track {
  const outside = comparesProgram ? OUTSIDE : 0;
  const edge = (WALL + GAP) * em;
  const pitch = (width - 2 * edge) / (cells + 2 * outside);
  const origin = edge + (outside - 0.5) * pitch;
  // A cell beyond a wall is beyond its thickness too.
  const beyond = (cell: number) => Math.min(1, Math.max(0, cell - cells)) - Math.min(1, Math.max(0, 1 - cell));
  return {
    cells,
    min: 1 - outside,
    max: cells + outside,
    pitch,
    x: (cell) => origin + cell * pitch + beyond(cell) * edge,
    cellAt: (x) => Math.round((x - origin) / pitch),
    walls: [outside * pitch, width - outside * pitch - WALL * em],
  };
}
