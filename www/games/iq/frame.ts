// What an audience is shown of an IQ game.
import {
  type Gesture,
  iqPresets,
  type Offer,
  type Position,
  type Preset,
  type Standoff,
  type Turn,
  type Wins,
} from '../../shell/core/core.ts';
import type { Audience, Log, View } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import type { IqPosition } from './model.ts';
import type { IqMove } from './scene.ts';
import { condition } from './words.ts';

/** How to play it well. Each part is worked out when asked for. */
export interface Analysis {
  wins(): Wins | undefined;
  values(): Float64Array;
  /** The coming turn, from Hong's side. */
  standoff(): Standoff;
}

export interface IqFrame {
  againstSolver: boolean;
  /** The turn just played, with the energies before it and after. */
  turn: Turn | undefined;
  before: Position;
  after: Position;
  over: boolean;
  offers: Offer[];
  presets(): Preset[];
  /** The chances from which the solver drew that turn's gesture. */
  drawnFrom: Standoff | undefined;
  compared: { turn: Turn | undefined; isProgram: boolean } | undefined;
  /** Ming's coming gesture, for someone who has peeked. */
  peeked: Gesture | undefined;
  analysis: Analysis | undefined;
}

export type IqView = View<IqFrame, IqMove>;

export function frame({ scene, model, at }: IqPosition, { hidden, peeking, place }: Audience): IqFrame {
  const { handle } = model;
  const { position, over, offers, ming } = handle.core.coming(at);
  const turn = place === 'paper' ? undefined : handle.core.turn(at);
  const againstSolver = scene.solverSeed !== undefined;
  const analysis = {
    wins: model.wins,
    values: () => handle.core.values(),
    standoff: () => handle.core.standoff(at),
  };
  return {
    againstSolver,
    turn,
    before: turn ? handle.core.coming(at - 1).position : position,
    after: position,
    over,
    offers,
    presets: iqPresets,
    drawnFrom: againstSolver && turn ? handle.core.standoff(at - 1) : undefined,
    compared: scene.comparison && { turn: handle.core.comparedTurn(at), isProgram: scene.comparison.log !== undefined },
    peeked: peeking && !hidden ? ming : undefined,
    analysis: hidden ? undefined : analysis,
  };
}

export function sentence({ model, at }: IqPosition): string {
  const turn = model.handle.core.turn(at);
  if (!turn) return t(at === 0 ? 'iq-start' : 'iq-over');
  const what = t(`iq-${turn.clash}`, { turn: at, ming: turn.ming, hong: turn.hong });
  const { kill, ending } = model.summary;
  return at === kill ? t(ending === 'MING' ? 'iq-ming-wins' : 'iq-hong-wins', { what }) : what;
}

export function log({ scene, model }: IqPosition): Log {
  const because = ({ rule }: Turn) => {
    if (scene.solverSeed !== undefined) return t('because-mix');
    return rule ? condition({ game: { id: 'iq' }, link: scene.rules }, String(rule)) : t('because-none');
  };
  const energy = (left: number, overspent: boolean) => (overspent ? t('overspent', { energy: left }) : String(left));
  return {
    headings: ['log-turn', 'ming', 'log-ming-energy', 'log-because', 'hong', 'log-hong-energy', 'log-result'],
    row(number) {
      const turn = model.handle.core.turn(number);
      if (!turn) return [String(number), '', '', '', '', '', ''];
      const { ming, hong, clash, overspent, after } = turn;
      return [
        String(number),
        ming,
        energy(after.ming, overspent[0]),
        because(turn),
        hong,
        energy(after.hong, overspent[1]),
        t(`result-${clash}`),
      ];
    },
  };
}
