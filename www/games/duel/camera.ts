// What part of the corridor is in view: all of it where there is room, and otherwise enough to hold both heroes.
import type { DuelMoment } from '../../core/core.ts';
import { clamp } from '../../ui/numbers.ts';
import { between } from '../../ui/playback/easing.ts';
import { SIDES } from './heroes.ts';

/** The first and the last cell in view. While the camera moves, they are fractions. */
export interface Shot {
  first: number;
  last: number;
}

/** In pixels: the least in which a cell's number is read at a glance. */
const PLAIN_CELL = 24;
/** The camera has few widths and pans several cells at a time, so that most steps leave it still. */
const WIDTHS = [7, 11, 15];
const PAN = 3;

export function needsCamera({ first, last }: Shot, width: number): boolean {
  return width < PLAIN_CELL * (last - first + 1);
}

/** The closest part of the `whole` that holds every cell that a hero touches in this step. */
export function shotOf({ step, compared }: Pick<DuelMoment, 'step' | 'compared'>, whole: Shot): Shot {
  const steps = compared && compared.source !== 'missing' ? [step, compared.step] : [step];
  const trodden = steps.flatMap(({ before, after, strides }) =>
    SIDES.flatMap((side) => [before[side].cell, after[side].cell, strides[side]?.bounce ?? after[side].cell]),
  );
  // A hero is wider than his cell.
  const low = clamp(Math.min(...trodden) - 1, whole.first, whole.last);
  const high = clamp(Math.max(...trodden) + 1, whole.first, whole.last);
  const count = WIDTHS.find((cells) => cells > high - low) ?? high - low + 1 + PAN;
  if (count > whole.last - whole.first) return whole;
  const centred = (low + high - count + 1) / 2;
  const panned = step.fight ? Math.round(centred) : 1 + PAN * Math.round((centred - 1) / PAN);
  const first = clamp(clamp(panned, high - count + 1, low), whole.first, whole.last - count + 1);
  return { first, last: first + count - 1 };
}

export function shotBetween(from: Shot, to: Shot, part: number): Shot {
  return { first: between(from.first, to.first, part), last: between(from.last, to.last, part) };
}
