// What part of the corridor is in view: close on a wall or a fight, and all of it when the heroes are far apart.
import type { DuelMoment, Step } from '../../core/core.ts';
import { clamp } from '../../ui/numbers.ts';
import { between } from '../../ui/playback/easing.ts';
import { LETTERS, SIDES, type Side } from './heroes.ts';

export interface Shot {
  /** The first and the last cell in view. While the camera moves, they are fractions. */
  first: number;
  last: number;
  /** A hero's height, as a share of the picture's width. */
  heroSize: number;
}

export interface Corridor {
  /** The cells that can be drawn: with a program's run, some beyond each wall. */
  min: number;
  max: number;
  cells: number;
  strides: [number, number];
  /** How many cells a close shot has room for. */
  close: number;
  /** The hero that a question is about. */
  focus: Side | undefined;
}

/** Few enough that two heroes fit on one cell. */
const FIGHT_CELLS = 4;
/** The camera pans this many cells at a time, so that most steps leave it still. */
const PAN = 3;

export function wideShot({ min, max }: Corridor): Shot {
  return { first: min, last: max, heroSize: 0.18 };
}

/** A close shot of `count` cells, or undefined if the `wanted` cells do not fit in it. */
function closeShot(corridor: Corridor, wanted: number[], count: number, heroInCells: number): Shot | undefined {
  const { min, max } = corridor;
  const [low, high] = [clamp(Math.min(...wanted), min, max), clamp(Math.max(...wanted), min, max)];
  if (high - low >= count || max - min < count) return undefined;
  const centred = (low + high - count + 1) / 2;
  const panned = count === FIGHT_CELLS ? Math.round(centred) : 1 + PAN * Math.round((centred - 1) / PAN);
  const first = clamp(clamp(panned, high - count + 1, low), min, max - count + 1);
  return { first, last: first + count - 1, heroSize: heroInCells / (count + 0.8) };
}

/** The heroes that a step's sentence is about. */
function actorsOf({ highlight }: Step): Side[] {
  return highlight.kind === 'bounce' || highlight.kind === 'alone'
    ? SIDES.filter((side) => LETTERS[side] === highlight.hero)
    : SIDES;
}

export function shotOf({ step, compared }: Pick<DuelMoment, 'step' | 'compared'>, corridor: Corridor): Shot {
  const { cells, strides, close, focus } = corridor;
  const steps = compared && compared.source !== 'missing' ? [step, compared.step] : [step];
  const ahead = (side: Side, { cell, facing, alive }: Step['after'][0]) => cell + (alive ? facing * strides[side] : 0);
  const trodden = (sides: Side[]) =>
    steps.flatMap(({ before, after, strides: moves }) =>
      sides.flatMap((side) => [before[side].cell, after[side].cell, moves[side]?.bounce ?? after[side].cell]),
    );
  // Where he is heading is kept in view too, so that a wall is seen before he hits it.
  const around = (sides: Side[]) => [
    ...trodden(sides),
    ...steps.flatMap(({ after }) => sides.map((side) => clamp(ahead(side, after[side]), 1, cells))),
  ];
  // A body is longer than its cell.
  const bodies = steps.flatMap(({ after }) => after.flatMap(({ cell, alive }) => (alive ? [] : [cell - 1, cell + 1])));
  const together = steps.some(({ fight, after: [x, z] }) => fight || (x.cell === z.cell && x.alive && z.alive));
  const actors = focus === undefined ? actorsOf(step) : [focus];
  const besideX = [step.before[0].cell - 1, step.before[0].cell + 1];
  const choices = [
    together && closeShot(corridor, [...trodden(SIDES), ...besideX], FIGHT_CELLS, 1.15),
    together && closeShot(corridor, trodden(SIDES), FIGHT_CELLS, 1.15),
    closeShot(corridor, [...around(SIDES), ...bodies], close, 2.4),
    together && closeShot(corridor, trodden(SIDES), close, 2.4),
    closeShot(corridor, around(actors), close, 2.4),
  ];
  return choices.find((shot): shot is Shot => !!shot) ?? wideShot(corridor);
}

export function shotBetween(from: Shot, to: Shot, part: number): Shot {
  return {
    first: between(from.first, to.first, part),
    last: between(from.last, to.last, part),
    heroSize: between(from.heroSize, to.heroSize, part),
  };
}
