// Where things go in the ring.
import type { Size } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import { CHILD, SMALLEST_EM } from './layout.ts';

/** In ems, from the top: the title, the names and the score, the cards, and below the children the apron and the crowd. */
const ROWS = { title: 1.5, names: 2.1, cards: 2.3, apron: 2, crowd: 1.3 };
/** In a child's units: how much of the platform's top lies in front of their feet. */
const FRONT = 9;

export type RingLayout = ReturnType<typeof ringLayout>;

/** `title`, `names` and `cards` are the middles of their rows, and `child` is from the middle to each child. */
export function ringLayout({ width, height }: Size) {
  const em = Math.max(SMALLEST_EM, Math.min(width / 24, height / 20));
  const words = Object.values(ROWS).reduce((sum, row) => sum + row) * em;
  const tall = CHILD.height + FRONT;
  const scale = Math.max(0.01, Math.min((height - words) / tall, width / (CHILD.nearest + 2 * CHILD.behind)));
  // A tall picture has sky above and more rows of the crowd below.
  const top = 0.5 * (height - words - tall * scale);
  const floor = top + (ROWS.title + ROWS.names + ROWS.cards) * em + CHILD.height * scale;
  const child = Math.min(width / 2 - CHILD.behind * scale, Math.max((CHILD.furthest / 2) * scale, 5.5 * em));
  const apron = { top: floor + FRONT * scale, height: ROWS.apron * em };
  return {
    width,
    height,
    em,
    scale,
    floor,
    child,
    apron,
    title: top + 0.6 * ROWS.title * em,
    names: top + (ROWS.title + ROWS.names / 2) * em,
    cards: top + (ROWS.title + ROWS.names + ROWS.cards / 2) * em,
    /** From the middle to the platform's front corners. */
    edge: clamp(child + 105 * scale, 11 * em, width / 2 - 0.3 * em),
  };
}
