// Where the board and the two players stand.
import type { Size } from '../../ui/Drawing.tsx';

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where the first player stands. The second player's position is the mirror image. */
export interface Stand {
  /** Between the figure's feet. */
  x: number;
  y: number;
  height: number;
  /** The middle of the score, and the room that it has. The name goes under it. */
  score: { x: number; y: number; width: number; height: number };
}

export interface Arena {
  /** A square, and `aside` more to its right. */
  board: Box;
  stand: Stand;
}

/** The players flank the board, unless it would be much larger with them in a band above it. */
export function layOut({ width, height, em }: Size, aside: number): Arena {
  const band = 4 * em;
  const [flanked, banded] = [Math.min(height, width - aside - 10 * em), Math.min(height - band, width - aside)];
  const isFlanked = flanked >= 0.85 * banded;
  const side = Math.max(1, isFlanked ? flanked : banded);
  const left = (width - side - aside) / 2;
  const board = { left, top: isFlanked ? (height - side) / 2 : band, width: side + aside, height: side };
  if (!isFlanked) {
    const score = { x: width / 4 + 1.6 * em, y: 1.4 * em, width: width / 2 - 4.4 * em, height: 2 * em };
    return { board, stand: { x: 1.5 * em, y: band - 0.2 * em, height: 3.4 * em, score } };
  }
  const room = Math.min(left, 0.7 * side);
  const tall = Math.min(0.56 * side, 1.05 * room);
  const [x, y, digits] = [left - 0.57 * room, board.top + side - 2, Math.min(0.17 * side, 3.4 * em)];
  const score = { x, y: y - 1.22 * tall - 1.2 * em - digits / 2, width: 0.82 * room, height: digits };
  return { board, stand: { x, y, height: tall, score } };
}

/** On the home page Billy stands alone, to the right of the board. */
export function layOutCard({ width, height }: Size): Arena {
  const side = Math.min(height, 0.6 * width);
  const [left, top] = [(width - 1.62 * side) / 2, (height - side) / 2];
  const score = { x: 0, y: 0, width: 0, height: 0 };
  return {
    board: { left, top, width: side, height: side },
    stand: { x: left + 0.24 * side, y: top + side - 2, height: 0.7 * side, score },
  };
}

/** The share of a cell that the edge of numbers takes. */
const EDGE = 0.62;

/** The centres of a small board's cells. Row and column 0 are its numbers. */
export interface Lattice {
  pitch: number;
  edge: number;
  x(column: number): number;
  y(row: number): number;
}

export function latticeOf({ left, top, height }: Box, n: number, em: number): Lattice {
  // Numbers stay large enough to press where cells are small, and no larger than need be where they are few.
  const edge = Math.max(Math.min((EDGE * height) / (n + EDGE), 3.6 * em), Math.min(height / (n + 1), 2 * em));
  const pitch = (height - edge) / n;
  const from = (origin: number) => (index: number) => origin + (index ? edge + (index - 0.5) * pitch : edge / 2);
  return { pitch, edge, x: from(left), y: from(top) };
}

/** Four corners of half a cell: side 0, the row's, touches its left edge, and side 1, the column's, its top. */
export function halfOf(side: number, x: number, y: number, r: number): number[] {
  return side
    ? [x - r, y - r, x + r, y - r, x + r, y + r, x + r, y + r]
    : [x - r, y - r, x - r, y - r, x + r, y + r, x - r, y + r];
}
