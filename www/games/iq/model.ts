import { IqGame, type IqSummary, type Wins } from '../../shell/core/core.ts';
import { gameInfo } from '../../shell/core/games.ts';
import { Handle, rememberLast } from '../../shell/core/handle.ts';
import type { Model, Position, SceneChange } from '../../shell/game/game.ts';
import type { IqMove, IqScene } from './scene.ts';

export interface IqModel extends Model {
  handle: Handle<IqGame>;
  summary: IqSummary;
  /** The shortest ways to beat this Ming. */
  wins(): Wins | undefined;
}

export type IqPosition = Position<IqScene, IqModel>;

export function open(scene: IqScene): IqModel {
  const { input = gameInfo('iq').sample, rules, solverSeed, comparison } = scene;
  const options = { rules, solverSeed, comparedRules: comparison?.rules, comparedLog: comparison?.log };
  const handle = new Handle(() => new IqGame(input, options));
  const summary = handle.core.summary();
  const { length, gestures, notes, answer, comparedAnswer, firstDifference } = summary;
  return {
    handle,
    summary,
    wins: rememberLast<void, Wins | undefined>(() => handle.core.shortestWins()),
    length,
    apparentLength: gestures,
    start: 0,
    marks: handle.core.attacks(),
    notes,
    answer: { cases: [answer], onStage: 0 },
    compared: comparedAnswer === undefined ? undefined : { answer: comparedAnswer, firstDifference },
    inputSize: input.length,
    inputText: () => input,
    inputFor: (other) => handle.core.inputFor(other),
    pace: () => 1100,
    quiz: (ask, at) => handle.core.quiz(ask, at),
    poll: (ask, at) => handle.core.poll(ask, at),
  };
}

export function update({ scene, model, at }: IqPosition, move: IqMove): SceneChange<IqScene> | undefined {
  const { core } = model.handle;
  switch (move.type) {
    case 'gesture': {
      const { offers, over } = core.coming(at);
      if (over || !offers.some(({ gesture, affordable }) => gesture === move.gesture && affordable)) return undefined;
      // It takes the place of whatever followed.
      return { scene: { ...scene, input: core.gesturesUpTo(at) + move.gesture }, at: at + 1, motion: 'move' };
    }
    case 'newGame':
      return { scene: { ...scene, input: '', solverSeed: move.solverSeed }, at: 0, takesMoves: true };
    case 'watch':
      return {
        scene: { ...scene, input: move.gestures.join(''), solverSeed: undefined },
        motion: 'play',
        replacesInput: true,
      };
  }
}
