import { IqGame, type IqSummary, type Wins } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import { Handle, rememberLast } from '../../core/handle.ts';
import type { Model, Position } from '../../features/game/game.ts';
import { MOMENTS, PACE } from './pose.ts';
import type { IqScene } from './scene.ts';

export interface IqModel extends Model {
  handle: Handle<IqGame>;
  summary: IqSummary;
  /** The shortest ways to beat this Ming. */
  wins(): Wins | undefined;
}

export type IqPosition = Position<IqScene, IqModel>;

export function open(scene: IqScene): IqModel {
  const { input = gameInfo('iq').sample, rules, isLive, solverSeed, habit, mingGestures, comparison } = scene;
  const options = {
    rules,
    solverSeed,
    ...(habit && { habit }),
    comparedRules: comparison?.rules,
    comparedLog: comparison?.log,
  };
  const handle = new Handle(
    () => new IqGame(input, mingGestures === undefined ? options : { ...options, mingGestures }),
  );
  const summary = handle.core.summary();
  const { length, gestures, notes, answer, comparedAnswer, firstDifference } = summary;
  return {
    handle,
    summary,
    wins: rememberLast<void, Wins | undefined>(() => handle.core.shortestWins()),
    length,
    apparentLength: gestures,
    awaitsMove: isLive && summary.kill === undefined,
    start: 0,
    marks: handle.core.attacks(),
    notes,
    answer: { cases: [answer], onStage: 0 },
    compared: comparedAnswer === undefined ? undefined : { answer: comparedAnswer, firstDifference },
    inputSize: input.length,
    inputText: () => input,
    inputFor: (other) => handle.core.inputFor(other),
    suspense: isLive ? MOMENTS.show : 0,
    // A watched turn begins with the cut.
    pace: () => PACE.action + (isLive ? 0 : PACE.cut),
    quiz: (ask, at) => handle.core.quiz(ask, at),
    poll: (ask, at) => handle.core.poll(ask, at),
  };
}
