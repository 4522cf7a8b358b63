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
  /** The middle of the last pick's kills, and the tail of a speech bubble, each with the size of its text. */
  gain: Spot;
  speech: Spot;
}

interface Spot {
  x: number;
  y: number;
  size: number;
}

export interface Arena {
  /** A square, and `aside` more to its right. */
  board: Box;
  /** The board with its rim. */
  plate: Box;
  stand: Stand;
}

/** In ems: the height that a name adds to a score, the rim of the plate, and the space round the plate. */
export const [SCORE_NAME, RIM, MARGIN] = [1.35, 0.3, 0.25];

function plated({ left, top, width, height }: Box, rim: number): Box {
  return { left: left - rim, top: top - rim, width: width + 2 * rim, height: height + 2 * rim };
}

/** The players flank the board, unless it would be much larger with them in a band above it. */
export function layOut({ width, height, em }: Size, aside: number): Arena {
  const [band, inset] = [4.4 * em, (RIM + MARGIN) * em];
  const flanked = Math.min(height - 2 * inset - 0.02 * height, width - aside - 12 * em);
  const banded = Math.min(height - band, width - aside) - 2 * inset;
  const isFlanked = flanked >= 0.85 * banded;
  const side = Math.max(1, isFlanked ? flanked : banded);
  const left = (width - side - aside) / 2;
  const board = {
    left,
    top: isFlanked ? (height - side) / 2 : height - side - inset,
    width: side + aside,
    height: side,
  };
  const plate = plated(board, RIM * em);
  if (!isFlanked) {
    // Any height to spare makes the players taller, as far as the width allows.
    const [y, wide] = [plate.top - 0.3 * em, Math.min(6 * em, 0.17 * width)];
    const tall = Math.max(1, Math.min(y / 1.28, 0.2 * width));
    const score = { x: width / 2 - wide / 2 - 0.25 * em, y: y - 2.4 * em, width: wide, height: 1.9 * em };
    const gain = { x: score.x - wide / 2 - 1.1 * em, y: y - 0.6 * em, size: em };
    const speech = { x: 0.55 * tall + 0.2 * em + 0.25 * tall, y: y - 0.65 * tall, size: Math.max(12, 0.8 * em) };
    return { board, plate, stand: { x: 0.5 * tall + 0.2 * em, y, height: tall, score, gain, speech } };
  }
  const room = Math.min(plate.left, 0.7 * side);
  const digits = Math.min(0.15 * side, 3.4 * em);
  const [x, y] = [plate.left - 0.55 * room, board.top + side - 0.02 * side];
  // Over each head there is room for a rain cloud, then the score, and then what it last gained.
  const tall = Math.max(1, Math.min(0.56 * side, 0.95 * room, (y - plate.top - digits - 3.1 * em) / 1.34));
  const wide = Math.min(0.86 * room, Math.max(2 * digits, 6 * em));
  const score = { x, y: y - 1.34 * tall - 1.4 * em - digits / 2, width: wide, height: digits };
  const gain = { x, y: score.y - digits / 2 - 0.85 * em, size: 1.5 * em };
  const speech = { x: x + 0.13 * tall, y: y - 1.04 * tall, size: Math.max(12, 0.085 * tall) };
  return { board, plate, stand: { x, y, height: tall, score, gain, speech } };
}

/** On the home page Billy stands alone, to the right of the board. */
export function layOutCard({ width, height, em }: Size): Arena {
  const side = Math.min(height - 1.4 * em, 0.53 * width);
  const [left, top] = [(width - 1.66 * side) / 2, (height - side) / 2];
  const [board, nowhere] = [
    { left, top, width: side, height: side },
    { x: 0, y: 0, size: 0, width: 0, height: 0 },
  ];
  return {
    board,
    plate: plated(board, RIM * em),
    stand: {
      x: left + 0.28 * side,
      y: top + side,
      height: 0.74 * side,
      score: nowhere,
      gain: nowhere,
      speech: nowhere,
    },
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
