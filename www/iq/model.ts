import { move } from '../shell/clock.ts';
import { type Gesture, IqReplay, type IqSummary, sample } from '../shell/core.ts';
import type { Model, View } from '../shell/game.ts';
import { dropDraft, startFrom } from '../shell/inputs.ts';
import type { Params } from '../shell/link.ts';
import { notify } from '../shell/notices.ts';

export type Iq = Model & IqSummary & { core: IqReplay };
export type IqView = View<Iq>;

/** In the order of their keys, 1 to 7. */
export const GESTURES: Gesture[] = ['IQ', 'ATTACK1', 'ATTACK2', 'ATTACK3', 'DEFEND1', 'DEFEND2', 'DEFEND3'];

export function inputOf(params: Params): string {
  return params.in ?? sample('iq');
}

export function open(params: Params): Iq {
  const input = inputOf(params);
  const core = new IqReplay(input, params.rules ?? '', params.opponent ?? 'ming', params.seed ?? '1', params.vs);
  return { ...core.summary(), core, start: 0, marks: core.attacks(), inputSize: input.length };
}

/** Hong shows a gesture, in place of whatever followed. */
export function play({ model, at }: IqView, gesture: Gesture | undefined): void {
  const { offers, over } = model.core.coming(at);
  if (over || !offers.some((offer) => offer.gesture === gesture && offer.affordable)) return;
  const problem = move({ in: model.core.gesturesUpTo(at) + gesture, at: String(at + 1) });
  if (problem) notify(problem);
  else dropDraft('iq');
}

/** A fresh seed each game, or the solver's draws could be learnt by heart. */
export function newGame(opponent: string): void {
  const solver = opponent === 'solver';
  const seed = solver ? String(Math.floor(Math.random() * 1e6)) : undefined;
  startFrom({ in: '', opponent: solver ? opponent : undefined, seed, predict: undefined });
}
