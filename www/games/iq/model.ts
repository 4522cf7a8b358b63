import { arenaInfo, IqGame, type IqSummary, type Wins } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import { Handle, rememberLast } from '../../core/handle.ts';
import type { Model, Position } from '../../features/game/game.ts';
import { MOMENTS, PACE } from './pose.ts';
import { hasFoul, type Ring } from './ringScene.ts';
import type { IqScene } from './scene.ts';

export interface IqModel extends Model {
  handle: Handle<IqGame>;
  summary: IqSummary;
  /** The scene's, while its rules are the arena's: under others the referee's result would not hold. */
  ring: Ring | undefined;
  /** The shortest ways to beat this Ming. */
  wins(): Wins | undefined;
}

export type IqPosition = Position<IqScene, IqModel>;

/** A foul is one more step, and the last step has time for the cheering. Nothing is handed in, nor played by hand. */
function inRing({ answer: _, ...model }: IqModel, ring: Ring): IqModel {
  const length = model.length + Number(hasFoul(ring));
  const pace = (step: number) => PACE.action + (step === length && ring.result !== 'open' ? PACE.cheer : 0);
  return { ...model, ring, length, apparentLength: length, awaitsMove: false, suspense: MOMENTS.impact, pace };
}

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
  const model: IqModel = {
    handle,
    summary,
    ring: undefined,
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
  return scene.ring && !comparison && rules === arenaInfo().rules ? inRing(model, scene.ring) : model;
}
