// Where each hero is, and how he stands, at any moment of a step.
import type { Step, Stride } from '../../core/core.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { arc, between, during, eased } from '../../ui/playback/easing.ts';
import { forBoth, type Side } from './heroes.ts';
import { beats, FALLS, HELD, isFatal, LANDED, RECOILS, SQUARED, THROWN, TOUCHES_DOWN } from './timing.ts';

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
  /** These go from 0 to 1 too: bent knees, the weapon drawn back, the pain of a blow, its push, and arms raised. */
  crouch: number;
  windUp: number;
  hurt: number;
  recoil: number;
  cheer: number;
  /** His knife is in the air. */
  isUnarmed: boolean;
  /** How far the dust of his last landing has settled. At 0 and at 1 there is none. */
  settled: number;
  /** How the wall rocks after he has hit it, from -1 to 1. */
  knock: number;
  /** From 0 standing to 1 lying down. */
  fallen: number;
  /** Which way the other hero is. */
  toward: number;
}

export interface Poses {
  heroes: [Pose, Pose];
  /** How far they have sprung apart to fight. */
  squared: number;
  /** The tremor while everything stops on impact, from -1 to 1. */
  shake: number;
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

/** From 0 up to 1 and back, between `start` and `end`. */
function swell(part: number, start: number, end: number): number {
  return arc(during(part, start, end));
}

/** X walks and Z leaps. A bounce is taken a cell at a time, with a pause on each to count it. */
function gaitAt(side: Side, stride: Stride | undefined, move: number) {
  const cells = stride ? countedCells(stride) : [];
  const count = cells.length || 1;
  const done = Math.min(count - 1, Math.floor(move * count));
  const part = move * count - done;
  const hop = eased(during(part, 0.1, TOUCHES_DOWN));
  const moved = (done + hop) / count;
  if (!stride) return { moved, lift: 0, stride: 0, crouch: 0, settled: 0, knock: 0 };
  const [air, settled] = [swell(part, 0.1, TOUCHES_DOWN), during(part, TOUCHES_DOWN, 1)];
  const knocked = move * count - cells.indexOf(stride.bounce ?? 0) - TOUCHES_DOWN;
  return {
    moved,
    lift: air * (side === 1 ? 1 / Math.sqrt(count) : 0.07),
    stride: side === 1 ? air : 1.3 * Math.sin(hop * 2 * Math.PI),
    crouch: (swell(part, 0, 0.16) + swell(part, TOUCHES_DOWN, 1)) * (side === 1 ? 1 : 0.3),
    settled,
    knock: cells.length && move < 1 ? Math.sin(18 * knocked) * swell(knocked, 0, 0.7) : 0,
  };
}

/** A wind-up, the blow, a pause on impact and a recoil. */
function fightingAt({ fight: exchange }: Step, side: Side, fight: number) {
  const [strikes, isStruck] = [exchange?.blows[side], exchange?.blows[side ? 0 : 1]].map(Boolean);
  const released = during(fight, THROWN - 0.03, THROWN + 0.02);
  const recovered = eased(during(fight, FALLS, 0.95));
  return {
    windUp: strikes ? eased(during(fight, 0.06, 0.25)) * (1 - released) : 0,
    thrust: strikes ? released * (1 - recovered) : 0,
    hurt: isStruck && fight >= LANDED ? 1 - recovered : 0,
    recoil: isStruck ? (1 - (1 - during(fight, RECOILS, HELD - 0.03)) ** 3) * (1 - recovered) : 0,
    isUnarmed: !!strikes && side === 0 && fight >= THROWN && recovered < 1,
  };
}

function placementAt(step: Step, side: Side, moved: number): Placement {
  const stride = step.strides[side];
  if (moved === 0) return step.before[side];
  return stride && moved < 1 ? along(stride, moved) : step.after[side];
}

function fallenAt({ before, after }: Step, side: Side, fight: number): number {
  if (after[side].alive) return 0;
  return before[side].alive ? during(fight, FALLS, 0.92) ** 2 : 1;
}

/** `cells` is the length of the board: a body lies with its feet to the nearer wall. */
export function poseAt(step: Step, progress: number, cells: number): Poses {
  const { fight, move } = beats(step, progress);
  const gaits = forBoth((side) => gaitAt(side, step.strides[side], move));
  const squared = eased(during(fight, 0, SQUARED)) * (1 - eased(during(fight, FALLS + 0.04, 1)));
  const placements = forBoth((side) => placementAt(step, side, gaits[side].moved));
  const left: Side = placements[0].cell <= placements[1].cell ? 0 : 1;
  const heroes = forBoth((side): Pose => {
    const { cell, facing } = placements[side];
    const [toward, fallen] = [side === left ? 1 : -1, fallenAt(step, side, fight)];
    const gait = gaits[side];
    const facingNow = () => {
      if (squared > 0.3 || (fallen > 0 && fallen < 1)) return toward;
      if (fallen === 1) return cell > cells / 2 ? 1 : -1;
      return facing;
    };
    return {
      ...gait,
      ...fightingAt(step, side, fight),
      cell,
      facing: facingNow(),
      // They fight in the air above their cell, so that neither seems to stand on another.
      lift: gait.lift + 0.45 * squared * (1 - fallen),
      settled: fallen > 0 && fight > 0 ? during(fight, 0.9, 1) : gait.settled,
      cheer: step.after[side].alive && isFatal(step) && !gait.moved ? during(fight, 0.92, 1) : 0,
      fallen,
      toward,
    };
  });
  return { heroes, squared, shake: Math.sin(220 * fight) * swell(fight, LANDED, RECOILS) };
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
