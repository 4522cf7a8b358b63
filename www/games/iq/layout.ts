// Where things go on the stage.
import type { Tape } from '../../core/core.ts';
import type { Size } from '../../ui/Drawing.tsx';
import { between } from '../../ui/playback/easing.ts';

/** In a child's units: the height with a grenade overhead, the room behind to fall into, and the gap between two. */
export const CHILD = { height: 116, behind: 62, nearest: 180, furthest: 250 };
/** In ems: a player's name, energy and card when they stand beside the figure, and the first two when above it. */
export const STATUS = { width: 7.2, height: 2.9 };
const CARD_HEIGHT = 2.2;

export interface ArenaLayout {
  /** The name, energy and card stand beside each child; otherwise they are above and below. */
  isBeside: boolean;
  scale: number;
  floor: number;
  /** From the middle to each child, and to the outer edge of each status. */
  child: number;
  status: number;
}

/** Whichever arrangement makes the children larger. In neither can a child reach a status. */
export function arenaLayout({ width, height, em }: Size): ArenaLayout {
  const arrange = (isBeside: boolean): ArenaLayout => {
    const [side, above, below] = isBeside
      ? [STATUS.width * em, 0, 0.4 * em]
      : [0, STATUS.height * em, CARD_HEIGHT * em];
    const [half, tall] = [width / 2 - side, height - above - below];
    const scale = Math.max(0.01, Math.min(tall / CHILD.height, half / (CHILD.nearest / 2 + CHILD.behind)));
    const child = Math.min(half - CHILD.behind * scale, Math.max((CHILD.furthest / 2) * scale, 4.5 * em));
    const floor = above + (tall + CHILD.height * scale) / 2;
    return { isBeside, scale, floor, child, status: Math.min(width / 2, child + CHILD.behind * scale + (side || em)) };
  };
  const [beside, stacked] = [arrange(true), arrange(false)];
  return beside.scale >= stacked.scale ? beside : stacked;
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
