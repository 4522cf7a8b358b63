import { type Gesture, IqReplay, type IqSummary, rulesSheet, type Setting, sample } from '../../shell/core/core.ts';
import type { Model, View } from '../../shell/game/game.ts';
import { lookUp } from '../../shell/i18n/language.ts';
import { move } from '../../shell/playback/playback.ts';
import { dropDraft, startFrom } from '../../shell/session/inputs.ts';
import { notify } from '../../shell/session/notices.ts';
import type { Params } from '../../shell/url/link.ts';

export type Iq = Model & IqSummary & { core: IqReplay; settings: Setting[] };
export type IqView = View<Iq>;

/** In the order of their keys, 1 to 7. */
export const GESTURES: Gesture[] = ['IQ', 'ATTACK1', 'ATTACK2', 'ATTACK3', 'DEFEND1', 'DEFEND2', 'DEFEND3'];

export function inputOf(params: Params): string {
  return params.in ?? sample('iq');
}

export function open(params: Params): Iq {
  const input = inputOf(params);
  const core = new IqReplay(input, params.rules ?? '', params.opponent ?? 'ming', params.seed ?? '1', params.vs);
  const { settings } = rulesSheet('iq', params.rules ?? '');
  return { ...core.summary(), core, settings, start: 0, marks: core.attacks(), inputSize: input.length };
}

/** One of Ming's rules in words, with its number. */
export function condition({ settings }: Iq, rule: string | number): string {
  const value = (key: string) => settings.find((setting) => setting.key === key)?.value;
  const exact = Number(rule) === 5 && value('exactly') === 'on';
  return `${rule}. ${lookUp(exact ? 'when-5-exactly' : `when-${rule}`, { at: value(`rule${rule}-at`) ?? '' })}`;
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
