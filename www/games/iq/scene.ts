import type { Gesture } from '../../shell/core/core.ts';
import { parseScene, printScene, type Scene } from '../../shell/game/scene.ts';
import { LARGEST_SEED, type Params, parseChoice, parseNumber } from '../../shell/url/params.ts';

/** The input holds Hong's live gestures too. An empty one is a game that has not begun. */
export interface IqScene extends Scene {
  /** With a seed, the solver plays Ming. */
  solverSeed: number | undefined;
}

export type IqMove =
  | { type: 'gesture'; gesture: Gesture }
  | { type: 'newGame'; solverSeed: number | undefined }
  | { type: 'watch'; gestures: Gesture[] };

/** In the order of their keys, 1 to 7. */
export const GESTURES: Gesture[] = ['IQ', 'ATTACK1', 'ATTACK2', 'ATTACK3', 'DEFEND1', 'DEFEND2', 'DEFEND3'];

export function parse(params: Params): IqScene {
  const seed = parseNumber(params, 'seed', 0, LARGEST_SEED) ?? 1;
  const isSolver = parseChoice(params, 'opponent', ['ming', 'solver']) === 'solver';
  return { ...parseScene(params), solverSeed: isSolver ? seed : undefined, display: {} };
}

export function print(scene: IqScene): Params {
  const solver = scene.solverSeed === undefined ? {} : { opponent: 'solver', seed: String(scene.solverSeed) };
  return { ...printScene(scene), ...solver };
}

/** A fresh seed each game, or the solver's draws could be learnt by heart. */
export function newGame(againstSolver: boolean): IqMove {
  return { type: 'newGame', solverSeed: againstSolver ? Math.floor(Math.random() * 1e6) : undefined };
}
