import { freshSeed, LARGEST_SEED, type Params, parseChoice, parseNumber } from '../../app/links/params.ts';
import type { Gesture, IqHabit } from '../../core/core.ts';
import { parseScene, printScene, type Scene } from '../../features/game/scene.ts';
import { parseRing, printRing, type Ring } from './ringScene.ts';

const HABITS = ['drummer', 'copycat', 'hothead', 'turtle', 'fox'] as const satisfies IqHabit[];
/** Who takes Ming's seat: Ming himself, best play, a second person, or a child with a habit. */
const OPPONENTS = ['ming', 'solver', 'human', ...HABITS] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The input holds Hong's live gestures too. An empty one is a game that has not begun. */
export interface IqScene extends Scene {
  /** Hong is played by hand, rather than watched. */
  isLive: boolean;
  /** With a seed, the solver plays Ming. */
  solverSeed: number | undefined;
  habit: IqHabit | undefined;
  /** With these, run together, a second person plays Ming. */
  mingGestures: string | undefined;
  /** With this too, the two are fighters in the arena. */
  ring: Ring | undefined;
  /** The second person's choice for the coming turn. It is never put in a link, which would give it away. */
  display: { secret?: { gesture: Gesture; isHandedOver: boolean } };
}

export type IqMove =
  | { type: 'gesture'; gesture: Gesture }
  | { type: 'newGame'; opponent: Opponent; seed: number }
  | { type: 'sample' | 'takeOver' | 'handOver' };

/** In the order of their keys, 1 to 7. */
export const GESTURES: Gesture[] = ['IQ', 'ATTACK1', 'ATTACK2', 'ATTACK3', 'DEFEND1', 'DEFEND2', 'DEFEND3'];

export const isHabit = (opponent: Opponent): opponent is IqHabit => HABITS.some((habit) => habit === opponent);

export function opponentOf({ solverSeed, habit, mingGestures }: IqScene): Opponent {
  if (mingGestures !== undefined) return 'human';
  return solverSeed === undefined ? (habit ?? 'ming') : 'solver';
}

export function parse(params: Params): IqScene {
  const seed = parseNumber(params, 'seed', 0, LARGEST_SEED) ?? 1;
  const opponent = parseChoice(params, 'opponent', OPPONENTS);
  const isLive = parseChoice(params, 'seat', ['watch', 'hong']) === 'hong' || opponent === 'human' || params.in === '';
  return {
    ...parseScene(params),
    input: isLive ? (params.in ?? '') : params.in,
    isLive,
    solverSeed: opponent === 'solver' ? seed : undefined,
    habit: isHabit(opponent) ? opponent : undefined,
    mingGestures: opponent === 'human' ? (params.ming ?? '') : undefined,
    ring: opponent === 'human' ? parseRing(params) : undefined,
    display: {},
  };
}

export function print(scene: IqScene): Params {
  const { isLive, input, solverSeed, mingGestures, ring } = scene;
  if (mingGestures !== undefined)
    return { ...printScene(scene), opponent: 'human', ming: mingGestures || undefined, ...(ring && printRing(ring)) };
  const opponent =
    solverSeed === undefined ? { opponent: scene.habit } : { opponent: 'solver', seed: String(solverSeed) };
  return { ...printScene(scene), ...opponent, seat: isLive && input ? 'hong' : undefined };
}

/** A new input is watched rather than played, and the second person's gestures no longer apply. */
export function withInput(scene: IqScene, input: string | undefined): IqScene {
  return { ...scene, input, isLive: input === '', mingGestures: undefined, ring: undefined, display: {} };
}

/** Ming goes by his rules again. */
export function reset(scene: IqScene): IqScene {
  return { ...scene, solverSeed: undefined, habit: undefined, mingGestures: undefined, ring: undefined, display: {} };
}

/** A fresh seed each game, or the solver's draws could be learnt by heart. */
export const newGame = (opponent: Opponent): IqMove => ({ type: 'newGame', opponent, seed: freshSeed() });
