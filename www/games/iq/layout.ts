// Where things go on the stage.
import type { Tape } from '../../core/core.ts';
import type { Size } from '../../ui/Drawing.tsx';
import { fitted } from '../../ui/fitted.ts';
import { between } from '../../ui/playback/easing.ts';

/** In a child's units: the height with a hat on, the room behind to fall into, and the gap between two. */
export const CHILD = { height: 110, behind: 66, nearest: 136, furthest: 190 };
/** In ems: the board with a player's name and energy, a gesture's card, a remark's row, and the space round each. */
export const STATUS = { width: 10, height: 3.3 };
export const CARD = { width: 7.2, height: 1.9 };
export const [REMARK_HEIGHT, MARGIN] = [2.1, 0.5];

/** In pixels: no text is smaller, and no em, so that the smaller words of a stage can be read too. */
export const [SMALLEST_TEXT, SMALLEST_EM] = [12, 13];

/** One line within `room` pixels, cut short rather than shrunk until it cannot be read. */
export function legible(text: string, size: number, room: number): ReturnType<typeof fitted> {
  const line = fitted(text, size, room);
  return line.size >= SMALLEST_TEXT ? line : legible(text, size + 0.5, room);
}

export interface RunLayout {
  /** The status and the card stand beside each child; otherwise they are above and below. */
  isBeside: boolean;
  scale: number;
  floor: number;
  /** From the middle to each child. */
  child: number;
  /** Each `x` is from the middle: to a status's outer edge, to a card's centre, and to the limit of a remark. */
  status: { x: number; y: number; width: number };
  card: { x: number; y: number };
  remark: { x: number; y: number };
}

/** Whichever arrangement makes the children larger. In neither can a child reach a status. */
export function runLayout({ width, height, em }: Size, hasRemark: boolean): RunLayout {
  const margin = MARGIN * em;
  const edge = width / 2 - margin;
  const statusWidth = Math.min(STATUS.width * em, edge - margin / 2);
  const inner = edge - statusWidth - margin;
  // A remark goes between the two statuses if they leave it room, and otherwise has a row of its own.
  const isBetween = inner > 9 * em;
  const remarkRow = hasRemark ? REMARK_HEIGHT * em : 0;
  const arrange = (isBeside: boolean): RunLayout => {
    const statusRow = STATUS.height * em;
    const above = margin + (isBeside ? remarkRow : statusRow + (isBetween ? 0 : remarkRow + margin / 2));
    const below = isBeside ? 1.5 * margin : CARD.height * em + 2 * margin;
    const [half, tall] = [isBeside ? inner : width / 2, height - above - below];
    const scale = Math.max(0.01, Math.min(tall / CHILD.height, half / (CHILD.nearest / 2 + CHILD.behind)));
    const child = Math.min(half - CHILD.behind * scale, Math.max((CHILD.furthest / 2) * scale, 4.5 * em));
    // Most of any height to spare goes to the sky.
    const floor = height - below - 0.2 * (tall - CHILD.height * scale);
    const overhead = floor - CHILD.height * scale - remarkRow;
    const stand = { isBeside, scale, floor, child };
    if (!isBeside) {
      return {
        ...stand,
        status: { x: edge, y: margin, width: statusWidth },
        card: {
          x: Math.min(Math.max(child, 3.8 * em), edge - (CARD.width / 2) * em),
          y: floor + margin * 1.2 + (CARD.height / 2) * em,
        },
        remark: { x: isBetween ? inner : edge, y: overhead },
      };
    }
    const x = Math.min(edge, Math.max(child + CHILD.behind * scale, 10 * em) + margin + statusWidth);
    const y = Math.max(margin / 2, (height - statusRow - CARD.height * em - margin) / 2);
    return {
      ...stand,
      status: { x, y, width: statusWidth },
      card: { x: x - statusWidth / 2, y: y + statusRow + margin / 2 + (CARD.height / 2) * em },
      remark: { x: y > overhead + remarkRow ? edge : x - statusWidth - margin, y: overhead },
    };
  };
  const [beside, stacked] = [arrange(true), arrange(false)];
  return beside.scale > 1.1 * stacked.scale ? beside : stacked;
}

/** Between two pieces of the tape, in characters. */
const GAP = 0.7;

/**
 * Where each piece, the rest and the index stand in a window `columns` characters wide, while the piece of turn `at`
 * is being `parted` from the rest. The window moves only if the tape does not fit.
 */
export function tapeLayout({ pieces, index, rest }: Tape, at: number, parted: number, columns: number) {
  let start = index + at * GAP;
  const restStart = start - (1 - parted) * GAP;
  const placed = [...pieces].reverse().map((gesture, back) => {
    start -= gesture.length + GAP;
    return { gesture, turn: at - back, start };
  });
  const pointer = between(placed[0]?.start ?? 0, restStart, parted);
  // The index is written to the right of its pointer, even at the very end.
  const end = restStart + Math.max(rest.length, 3 + 0.8 * String(index).length);
  const scrolled = Math.max(0, Math.min(pointer - columns / 2, end - columns));
  return {
    /** The latest first. */
    pieces: placed
      .map((piece) => ({ ...piece, start: piece.start - scrolled }))
      .filter((piece) => piece.start + piece.gesture.length > 0),
    rest: restStart - scrolled,
    pointer: pointer - scrolled,
  };
}
