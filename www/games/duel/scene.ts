import { type Params, parseNumber, printUnless } from '../../app/links/params.ts';
import type { Stats } from '../../core/core.ts';
import { parseScene, printScene, type Scene } from '../../features/game/scene.ts';
import type { Side } from './heroes.ts';

export interface DuelScene extends Scene {
  /** Which case of the input is on the stage, from 1. */
  case: number;
  /** The picture goes on from this step's fight to its move. */
  display: { pastFight: boolean };
}

export type DuelMove =
  | { type: 'case'; number: number }
  | { type: 'steps'; steps: number }
  | { type: 'hero'; side: Side; stat: keyof Stats; value: number }
  | { type: 'start'; cells: [number, number] }
  | { type: 'pastFight'; on: boolean };

const MOST_CASES = 10_000;

export function parse(params: Params): DuelScene {
  return {
    ...parseScene(params),
    case: parseNumber(params, 'case', 1, MOST_CASES) ?? 1,
    display: { pastFight: params.phase === 'move' },
  };
}

export function print(scene: DuelScene): Params {
  return {
    ...printScene(scene),
    case: printUnless(scene.case, 1),
    phase: scene.display.pastFight ? 'move' : undefined,
  };
}

export function afterStep(scene: DuelScene): DuelScene {
  return scene.display.pastFight ? { ...scene, display: { pastFight: false } } : scene;
}

export function withInput(scene: DuelScene, input: string | undefined): DuelScene {
  return { ...afterStep(scene), input, case: 1 };
}
