// What an audience is shown of an IQ game.
import {
  type Exchange,
  type Gesture,
  type IqAsk,
  iqPresets,
  type Offer,
  type Preset,
  type Standoff,
  type Tape,
  type Turn,
  type Wins,
} from '../../core/core.ts';
import type { Audience, Log, View } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import type { IqModel, IqPosition } from './model.ts';
import { type Waiting, waitingFor } from './moves.ts';
import { type RingFrame, ringFrame, ringSentence } from './ringFrame.ts';
import type { Corner, Ring } from './ringScene.ts';
import { type IqMove, isHabit, type Opponent, opponentOf } from './scene.ts';
import { CRIES, condition, habitRule, lookOf, opponentName } from './words.ts';

/** How to play the game well. Each part is computed on request. */
export interface Analysis {
  wins(): Wins | undefined;
  values(): Float64Array;
  /** The coming turn, from Hong's side. */
  standoff(): Standoff;
}

export interface IqFrame {
  opponent: Opponent;
  /** For a game of the arena, which is drawn from this alone. */
  ring: RingFrame | undefined;
  isLive: boolean;
  /** The problem's sample is being watched. */
  isSample: boolean;
  isOnPaper: boolean;
  /** The turn just played: in the game, and then in the second run if there is one. */
  runs: [Exchange, ...Exchange[]];
  /** The picture is of the turn to come, with its cards face down. */
  isWaiting: boolean;
  tape: Tape | undefined;
  over: boolean;
  winner: 'ming' | 'hong' | undefined;
  /** A live game has been stepped back through, so a choice now replaces the turns after it. */
  isRewound: boolean;
  waiting: Waiting;
  /** The gestures offered to whoever is choosing. */
  offers: Offer[];
  presets(): Preset[];
  /** The chances from which the solver drew that turn's gesture. */
  drawnFrom: Standoff | undefined;
  /** Ming's coming gesture, for someone who has peeked. */
  peeked: Gesture | undefined;
  analysis: Analysis | undefined;
}

export type IqView = View<IqFrame, IqMove>;

/** In these questions the class chooses for Hong, so her next gesture in the input would be a hint. */
const ASKS_FOR_HONG: IqAsk[] = ['opening', 'fewest', 'sound'];

function tapeOf({ scene, model, at }: IqPosition, { place, question }: Audience): Tape | undefined {
  if (place === 'card' || (place === 'play' && scene.isLive)) return undefined;
  const tape = model.handle.core.tape(at);
  const rest = ASKS_FOR_HONG.some((ask) => ask === question?.ask) ? '' : tape.rest;
  return at > 0 || rest ? { ...tape, rest, ...(place !== 'play' && { output: '', earlierOutput: '' }) } : undefined;
}

export function frame(position: IqPosition, audience: Audience): IqFrame {
  const { scene, model, at } = position;
  const { hidden, peeking, place, question } = audience;
  const { handle } = model;
  const { over, hongOffers, mingOffers, ming } = handle.core.coming(at);
  const [opponent, waiting] = [opponentOf(scene), waitingFor(position)];
  // A question that the core marks is about what comes next, and the last turn would only distract from it.
  const looksAhead = place === 'paper' || (!!question?.isOpen && question.ask !== undefined);
  const runs = handle.core
    .exchanges(at)
    .map((run) =>
      looksAhead || !run.turn ? { turn: undefined, before: run.after, after: run.after } : run,
    ) as IqFrame['runs'];
  const analysis = {
    wins: model.wins,
    values: () => handle.core.values(),
    standoff: () => handle.core.standoff(at),
  };
  return {
    opponent,
    ring: model.ring && ringFrame(position, model.ring),
    isLive: scene.isLive,
    isSample: scene.input === undefined && opponent === 'ming',
    isOnPaper: place === 'paper',
    runs,
    isWaiting: !over && (looksAhead || at === 0),
    tape: tapeOf(position, audience),
    over,
    winner: over ? (model.summary.ending === 'MING' ? 'ming' : 'hong') : undefined,
    isRewound: scene.isLive && at < model.summary.gestures,
    waiting,
    offers: waiting === 'ming' ? mingOffers : hongOffers,
    presets: iqPresets,
    drawnFrom: opponent === 'solver' && runs[0].turn ? handle.core.standoff(at - 1) : undefined,
    peeked: peeking && !hidden && opponent !== 'human' ? ming : undefined,
    analysis: hidden ? undefined : analysis,
  };
}

export function sentence(position: IqPosition): string {
  const { scene, model, at } = position;
  if (model.ring) return ringSentence(ringFrame(position, model.ring));
  const turn = model.handle.core.turn(at);
  if (!turn) return t(at === 0 ? 'iq-start' : 'iq-over');
  const opponent = opponentOf(scene);
  if (lookOf(opponent) !== 'ming')
    return t(`bout-${turn.clash}`, { turn: at, name: opponentName(opponent), his: turn.ming, hers: turn.hong });
  const what = t(`iq-${turn.clash}`, { turn: at, ming: turn.ming, hong: turn.hong });
  const { kill, ending } = model.summary;
  return at === kill ? t(ending === 'MING' ? 'iq-ming-wins' : 'iq-hong-wins', { what }) : what;
}

/** Its columns are those of the schoolyard's log, which the style sheet goes by. */
function ringLog({ handle }: IqModel, { blue, red }: Ring): Log {
  const foul = ({ offence }: Corner) => (offence ? t('cry-foul') : '');
  return {
    headings: ['log-turn', 'ring-blue', 'log-ming-energy', 'log-result', 'ring-red', 'log-hong-energy'],
    row(number) {
      const turn = handle.core.turn(number);
      const cry = turn && CRIES[turn.clash];
      const cells = turn
        ? [turn.ming, turn.after.ming, cry ? t(cry) : '', turn.hong, turn.after.hong]
        : [foul(blue), '', '', foul(red), ''];
      return [number, ...cells].map(String);
    },
  };
}

export function log({ scene, model }: IqPosition, { level }: Audience): Log {
  if (model.ring) return ringLog(model, model.ring);
  const opponent = opponentOf(scene);
  const because = ({ rule }: Turn) => {
    if (level) return '';
    if (isHabit(opponent)) return habitRule(opponent, rule);
    if (opponent !== 'ming') return t(opponent === 'solver' ? 'because-mix' : 'because-chosen');
    return rule ? condition({ game: { id: 'iq' }, link: scene.rules }, String(rule)) : t('because-none');
  };
  const energy = (left: number, overspent: boolean) => (overspent ? t('overspent', { energy: left }) : String(left));
  return {
    headings: [
      'log-turn',
      lookOf(opponent) === 'ming' ? 'ming' : 'log-opponent',
      'log-ming-energy',
      'log-because',
      'hong',
      'log-hong-energy',
      'log-result',
    ],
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
