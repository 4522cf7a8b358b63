// How a pick plays out: the shot, the wave along the row, the wave down the column, and how it is taken.
import type { Cell, CellState, Player } from '../../core/core.ts';
import { between, during, eased } from '../../ui/playback/easing.ts';
import type { SeenPick, ZombiesFrame } from './frame.ts';

/** When, within a step, the wave leaves the row's number, leaves the column's, and is spent. */
export const [ROW_WAVE, COLUMN_WAVE, SPENT] = [0.16, 0.42, 0.68];
const [FLINCH, SETTLE] = [0.24, 0.12];

export interface SquarePose {
  state: CellState;
  /** From 0 as a wave strikes to 1 once the zombies have come to rest. */
  blow: number;
}

/** A cell that `shot` changed from `before`. Where the row meets the column, it is struck twice. */
export function squareAt(cell: Cell, before: CellState, shot: SeenPick, n: number, progress: number): SquarePose {
  const times = [
    ...(cell.row === shot.number ? [between(ROW_WAVE, COLUMN_WAVE, (cell.column - 0.5) / n)] : []),
    ...(cell.column === shot.number ? [between(COLUMN_WAVE, SPENT, (cell.row - 0.5) / n)] : []),
  ];
  const past = times.filter((time) => time <= progress);
  const latest = past.at(-1);
  if (latest === undefined) return { state: before, blow: 1 };
  return {
    state: past.length < times.length ? `hit-${shot.player}` : cell.state,
    blow: during(progress, latest, latest + FLINCH),
  };
}

/** In order: the angle of the gun, the free arm's elbow and hand, and the tilt of the head. */
const STANCES = {
  rest: [38, -20, -45, -17, -33, 0],
  ready: [12, -25, -46, -14, -37, 0],
  aim: [-14, -4, -42, 16, -46, 3],
  think: [52, -10, -42, 5, -59, -9],
  startled: [24, -28, -58, -21, -76, -7],
  cheer: [-42, -25, -66, -29, -84, -6],
  slump: [68, -15, -42, -13, -30, 16],
};

type Stance = keyof typeof STANCES;
export type Face = 'calm' | 'glad' | 'worried' | 'sad';

export interface Pose {
  joints: number[];
  face: Face;
  /** From 0 to 1: how far off the ground, and how far the thought bubble has grown. */
  hop: number;
  thought: number;
}

type Seen = Pick<ZombiesFrame, 'last' | 'beforeLast' | 'toMove' | 'usersTurn' | 'winner'>;

/** A player's pose depends only on kills, which everyone can see, so that no face reveals whether a pick was best. */
export function poseAt(player: Player, { last, beforeLast, toMove, usersTurn, winner }: Seen, progress: number): Pose {
  const [isShooter, isBigHit] = [last?.player === player, (last?.kills ?? 0) > (beforeLast?.kills ?? 0)];
  let [meanwhile, after, face]: [Stance, Stance, Face] = [isBigHit ? 'startled' : 'rest', 'rest', 'calm'];
  if (isShooter) meanwhile = 'aim';
  if (last && progress > COLUMN_WAVE) face = isShooter === isBigHit ? 'glad' : 'worried';
  if (toMove === player) after = usersTurn ? 'ready' : 'think';
  if (winner) after = winner === player ? 'cheer' : 'slump';
  if (winner && progress > SPENT) face = winner === player ? 'glad' : 'sad';

  const start = isShooter ? 0 : ROW_WAVE;
  const into = eased(during(progress, start, start + SETTLE));
  const out = eased(during(progress, SPENT, SPENT + SETTLE));
  const joints = STANCES[isShooter ? 'ready' : 'rest'].map((from, i) =>
    between(between(from, STANCES[meanwhile][i] ?? 0, into), STANCES[after][i] ?? 0, out),
  );
  const hop = after === 'cheer' ? Math.abs(Math.sin(2 * Math.PI * during(progress, SPENT, 1))) : 0;
  return { joints, face, hop, thought: after === 'think' ? out : 0 };
}

/** How many zombies are drawn for `count`: each one up to nine, and otherwise up to five in proportion. */
export function crowdSize(count: number, max: number): number {
  return max <= 9 ? count : Math.min(count, Math.ceil((5 * count) / max));
}

/** How far `step` of an explanation has played, at step `now`. A step moves for half its time, then rests. */
export function stepDone(step: number, now: number, progress: number): number {
  return now === step ? during(progress, 0, 0.5) : Number(now > step);
}
