import { DuelReplay, type DuelSummary, type Step, sample } from '../../shell/core/core.ts';
import type { Model, View } from '../../shell/game/game.ts';
import { during } from '../../shell/playback/playhead.ts';
import type { Params } from '../../shell/url/link.ts';

export type Duel = Model & DuelSummary & { core: DuelReplay };
export type DuelView = View<Duel>;
/** X, then Z. */
export type Side = 0 | 1;

export const SIDES: Side[] = [0, 1];
export const LETTERS = ['X', 'Z'] as const;
export const COLOURS = ['first', 'second'] as const;

export function inputOf(params: Params): string {
  return params.in ?? sample('duel');
}

export function open(params: Params): Duel {
  const input = inputOf(params);
  const core = new DuelReplay(input, params.rules ?? '', params.case ?? '1', params.vs);
  return { ...core.summary(), core, start: 0, marks: core.fights(), inputSize: input.length };
}

/** The share of a step that its fight takes, and a moment in it just after the blows land. */
const FIGHT = 0.68;
const HELD = 0.5;

/** How far the step has played out, unless the link holds it at the fight. */
export function progressOf({ model, params, at, progress }: DuelView): number {
  if (params.phase !== 'fight') return progress.value;
  const step = model.core.step(at);
  return step.fight ? Math.min(progress.value, step.fightFirst ? HELD : 1 - FIGHT + HELD) : progress.value;
}

/** How far a step's fight and its move have each got. */
export function beats(step: Step, progress: number): { fight: number; move: number } {
  if (!step.fight) return { fight: 0, move: progress };
  if (step.fightFirst) return { fight: during(progress, 0, FIGHT), move: during(progress, FIGHT, 1) };
  return { move: during(progress, 0, 1 - FIGHT), fight: during(progress, 1 - FIGHT, 1) };
}
