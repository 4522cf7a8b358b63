import { LARGEST_SEED, type Params, parseChoice, parseNumber } from '../../app/links/params.ts';
import type { Gesture } from '../../core/core.ts';
import { parseScene, printScene, type Scene } from '../../features/game/scene.ts';

/** Who plays Ming: his own rules, best play, or a second person. */
const OPPONENTS = ['ming', 'solver', 'human'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The input holds Hong's live gestures too. An empty one is a game that has not begun. */
export interface IqScene extends Scene {
  /** Hong is played by hand, rather than watched. */
  isLive: boolean;
  /** With a seed, the solver plays Ming. */
  solverSeed: number | undefined;
  /** With these, run together, a second person plays Ming. */
  mingGestures: string | undefined;
  /** The second person's choice for the coming turn. It is never put in a link, which would give it away. */
  display: { secret?: { gesture: Gesture; isHandedOver: boolean } };
}

export type IqMove =
  | { type: 'gesture'; gesture: Gesture }
  | { type: 'newGame'; opponent: Opponent; seed: number }
  | { type: 'watch'; gestures: Gesture[] }
  | { type: 'sample' | 'takeOver' | 'handOver' };

/** In the order of their keys, 1 to 7. */
export const GESTURES: Gesture[] = ['IQ', 'ATTACK1', 'ATTACK2', 'ATTACK3', 'DEFEND1', 'DEFEND2', 'DEFEND3'];

export function opponentOf({ solverSeed, mingGestures }: IqScene): Opponent {
  if (mingGestures !== undefined) return 'human';
  return solverSeed === undefined ? 'ming' : 'solver';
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
    mingGestures: opponent === 'human' ? (params.ming ?? '') : undefined,
    display: {},
  };
}

export function print(scene: IqScene): Params {
  const { isLive, input, solverSeed, mingGestures } = scene;
  if (mingGestures !== undefined) return { ...printScene(scene), opponent: 'human', ming: mingGestures || undefined };
  const solver = solverSeed === undefined ? {} : { opponent: 'solver', seed: String(solverSeed) };
  return { ...printScene(scene), ...solver, seat: isLive && input ? 'hong' : undefined };
}

/** A new input is watched rather than played, and the second person's gestures no longer apply. */
export function withInput(scene: IqScene, input: string | undefined): IqScene {
  return { ...scene, input, isLive: input === '', mingGestures: undefined, display: {} };
}

/** Ming goes by his rules again. */
export function reset(scene: IqScene): IqScene {
  return { ...scene, solverSeed: undefined, mingGestures: undefined, display: {} };
}

/** A fresh seed each game, or the solver's draws could be learnt by heart. */
export function newGame(opponent: Opponent): IqMove {
  return { type: 'newGame', opponent, seed: Math.floor(Math.random() * 1e6) };
}
