// How a pick plays out: the shot, the wave along the row, the wave down the column, and how it is taken.
import type { Cell, CellState, Player } from '../../core/core.ts';
import { between, during, eased } from '../../ui/playback/easing.ts';
import type { SeenPick, ZombiesFrame } from './frame.ts';

/** When, within a step, the wave leaves the row's number, leaves the column's, and is spent. */
export const [ROW_WAVE, COLUMN_WAVE, SPENT] = [0.16, 0.42, 0.68];
const [FLINCH, SETTLE] = [0.32, 0.12];

/** When the column's wave reaches row `number`. */
export function crossingTime(number: number, n: number): number {
  return between(COLUMN_WAVE, SPENT, (number - 0.5) / n);
}

export interface SquarePose {
  state: CellState;
  /** From 0 as a wave strikes to 1 once the zombies have come to rest. */
  blow: number;
}

/** A cell that `shot` changed from `before`. Where the row meets the column, it is struck twice. */
export function squareAt(cell: Cell, before: CellState, shot: SeenPick, n: number, progress: number): SquarePose {
  const times = [
    ...(cell.row === shot.number ? [between(ROW_WAVE, COLUMN_WAVE, (cell.column - 0.5) / n)] : []),
    ...(cell.column === shot.number ? [crossingTime(cell.row, n)] : []),
  ];
  const past = times.filter((time) => time <= progress);
  const latest = past.at(-1);
  if (latest === undefined) return { state: before, blow: 1 };
  return {
    state: past.length < times.length ? `hit-${shot.player}` : cell.state,
    blow: during(progress, latest, latest + FLINCH),
  };
}

/** How far over a dying zombie is: it hangs for a moment, topples faster and faster, and bounces once. */
export function toppled(blow: number): number {
  const bounce = during(blow, 0.7, 1);
  return during(blow, 0.25, 0.7) ** 2 - 0.8 * bounce * (1 - bounce);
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
export type Face = 'calm' | 'glad' | 'laughing' | 'worried' | 'sad';

export type Mood = 'gloating' | 'sulking';

export interface Pose {
  joints: number[];
  face: Face;
  /** From 0 to 1: how far off the ground, and how far the thought bubble has grown. */
  hop: number;
  thought: number;
  /** From 0 to 1: how far the gun has thrown its owner back. */
  kick: number;
  mood: Mood | undefined;
}

export type Seen = Pick<ZombiesFrame, 'last' | 'beforeLast' | 'toMove' | 'usersTurn' | 'winner'>;

/** How Billy takes the end of the game, and before that how his pick compares with the one that it answered. */
export function moodOf({ last, beforeLast, toMove, winner }: Seen): Mood | undefined {
  if (!toMove) return winner && (winner === 'second' ? 'gloating' : 'sulking');
  if (last?.player !== 'second' || !beforeLast || last.kills === beforeLast.kills) return undefined;
  return last.kills > beforeLast.kills ? 'gloating' : 'sulking';
}

/** A player's pose depends only on kills, which everyone can see, so that no face reveals whether a pick was best. */
export function poseAt(player: Player, seen: Seen, progress: number): Pose {
  const { last, beforeLast, toMove, usersTurn, winner } = seen;
  const [isShooter, isBigHit] = [last?.player === player, (last?.kills ?? 0) > (beforeLast?.kills ?? 0)];
  let [meanwhile, after, face]: [Stance, Stance, Face] = [isBigHit ? 'startled' : 'rest', 'rest', 'calm'];
  if (isShooter) meanwhile = 'aim';
  if (last && progress > COLUMN_WAVE) face = isShooter === isBigHit ? 'glad' : 'worried';
  if (toMove === player) after = usersTurn ? 'ready' : 'think';
  if (winner) after = winner === player ? 'cheer' : 'slump';
  if (winner && progress > SPENT) face = winner === player ? 'glad' : 'sad';
  const mood = player === 'second' && progress > SPENT ? moodOf(seen) : undefined;
  if (mood) [after, face] = mood === 'gloating' ? ['cheer', 'laughing'] : ['slump', 'sad'];

  const start = isShooter ? 0 : ROW_WAVE;
  const into = eased(during(progress, start, start + SETTLE));
  const out = eased(during(progress, SPENT, SPENT + SETTLE));
  const joints = STANCES[isShooter ? 'ready' : 'rest'].map((from, i) =>
    between(between(from, STANCES[meanwhile][i] ?? 0, into), STANCES[after][i] ?? 0, out),
  );
  const kicks = [ROW_WAVE, COLUMN_WAVE].map((lands) =>
    Math.sin(Math.PI * during(progress, lands - 0.12, lands + 0.06) ** 0.5),
  );
  const hop = after === 'cheer' && !mood ? Math.abs(Math.sin(2 * Math.PI * during(progress, SPENT, 1))) : 0;
  return { joints, face, hop, mood, kick: isShooter ? Math.max(...kicks) : 0, thought: after === 'think' ? out : 0 };
}

/** How many zombies are drawn for `count`: each one up to nine, and otherwise up to five in proportion. */
export function crowdSize(count: number, max: number): number {
  return max <= 9 ? count : Math.min(count, Math.ceil((5 * count) / max));
}

/** How far `step` of an explanation has played, at step `now`. A step moves for half its time, then rests. */
export function stepDone(step: number, now: number, progress: number): number {
  return now === step ? during(progress, 0, 0.5) : Number(now > step);
}
