// Where each hero is, and how he stands, at any moment of a step.
import type { Step, Stride } from '../../core/core.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { between, during, eased } from '../../ui/playback/easing.ts';
import { forBoth, type Side } from './heroes.ts';
import { beats, LANDED, SQUARED } from './timing.ts';

interface Placement {
  /** Between two cells, a fraction. */
  cell: number;
  /** 1 to the right, -1 to the left. */
  facing: number;
}

export interface Pose extends Placement {
  /** How far his move has gone. */
  moved: number;
  /** From 0 on the floor to 1 at the top of a leap. */
  lift: number;
  /** The legs, from -1 to 1. */
  stride: number;
  /** The weapon arm, from 0 at rest to 1 at full reach. */
  thrust: number;
  /** From 0 standing to 1 lying down. */
  fallen: number;
  /** Which way the other hero is. */
  toward: number;
}

export interface Poses {
  heroes: [Pose, Pose];
  /** How far they have stepped apart to fight, and then lunged. */
  squared: number;
  lunge: number;
}

/** Part of the way through a move. A bounce goes out to the wall and back. */
function along({ from, bounce, to }: Stride, part: number): Placement {
  if (bounce === undefined) return { cell: between(from, to, part), facing: Math.sign(to - from) || 1 };
  const out = Math.sign(bounce - from);
  const turn = (bounce - from) / (2 * bounce - from - to);
  if (part < turn) return { cell: between(from, bounce, part / turn), facing: out };
  return { cell: between(bounce, to, (part - turn) / (1 - turn)), facing: -out };
}

/** The cells that a bounce lands on, one for each cell of the move. */
export function countedCells({ from, bounce, to }: Stride): number[] {
  if (bounce === undefined) return [];
  const count = Math.abs(2 * bounce - from - to);
  return range(1, count).map((i) => Math.round(along({ from, bounce, to }, i / count).cell));
}

/** A bounce is taken a cell at a time, with a pause on each to count it. */
function hops(stride: Stride | undefined, move: number): { moved: number; hop: number } {
  const count = (stride && countedCells(stride).length) || 1;
  const done = Math.min(count - 1, Math.floor(move * count));
  const hop = eased(count > 1 ? during(move * count - done, 0.1, 0.7) : move);
  return { moved: (done + hop) / count, hop };
}

/** X walks and Z leaps. */
function liftAt(side: Side, part: number): number {
  return side === 1 ? 4 * part * (1 - part) : 0;
}

function legsAt(side: Side, part: number): number {
  const swing = Math.sin(part * Math.PI);
  return side === 1 ? 1.6 * swing : 1.6 * Math.sin(part * 2 * Math.PI) - swing;
}

function placementAt(step: Step, side: Side, moved: number): Placement {
  const stride = step.strides[side];
  if (moved === 0) return step.before[side];
  return stride && moved < 1 ? along(stride, moved) : step.after[side];
}

function fallenAt({ before, after }: Step, side: Side, fight: number): number {
  if (after[side].alive) return 0;
  return before[side].alive ? during(fight, 0.75, 1) : 1;
}

/** `cells` is the length of the board: a body lies with its feet to the nearer wall. */
export function poseAt(step: Step, progress: number, cells: number): Poses {
  const { fight, move } = beats(step, progress);
  const moves = forBoth((side) => hops(step.strides[side], move));
  const squared = during(fight, 0, SQUARED) * (1 - during(fight, 0.85, 1));
  const lunge = during(fight, 0.25, LANDED) * (1 - during(fight, 0.75, 0.9));
  const placements = forBoth((side) => placementAt(step, side, moves[side].moved));
  const left: Side = placements[0].cell <= placements[1].cell ? 0 : 1;
  const heroes = forBoth((side): Pose => {
    const { cell, facing } = placements[side];
    const [toward, fallen] = [side === left ? 1 : -1, fallenAt(step, side, fight)];
    const { moved, hop } = moves[side];
    const isMoving = step.strides[side] !== undefined;
    const facingNow = () => {
      if (squared > 0.3 || (fallen > 0 && fallen < 1)) return toward;
      if (fallen === 1) return cell > cells / 2 ? 1 : -1;
      return facing;
    };
    return {
      cell,
      facing: facingNow(),
      moved,
      lift: isMoving ? liftAt(side, hop) : 0,
      stride: isMoving ? legsAt(side, hop) : 0,
      thrust: step.fight?.blows[side] ? lunge : 0,
      fallen,
      toward,
    };
  });
  return { heroes, squared, lunge };
}

/** The step with every cell brought within what is drawn, for a program that has gone far beyond the walls. */
export function withinSight(step: Step, min: number, max: number): Step {
  const near = (cell: number) => clamp(cell, min, max);
  const fighters = (pair: Step['before']) => forBoth((side) => ({ ...pair[side], cell: near(pair[side].cell) }));
  return {
    ...step,
    before: fighters(step.before),
    after: fighters(step.after),
    fight: step.fight && { ...step.fight, cell: near(step.fight.cell) },
    strides: forBoth((side) => {
      const stride = step.strides[side];
      return stride && { ...stride, from: near(stride.from), to: near(stride.to) };
    }),
  };
}

/** A step in which nothing happens. */
export function standing(heroes: Step['after']): Step {
  const highlight = { kind: 'still', step: 0 } as const;
  return {
    number: 0,
    before: heroes,
    after: heroes,
    fight: undefined,
    fightFirst: true,
    strides: [undefined, undefined],
    highlight,
  };
}
