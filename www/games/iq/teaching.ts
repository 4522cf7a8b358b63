import type { Params } from '../../app/links/params.ts';
import type { IqAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import { codeQuestions } from './codeQuestions.ts';
import { type IqModel, type IqPosition, open } from './model.ts';
import questions from './questions.json';
import type { IqScene } from './scene.ts';

/** Hong's gestures so far, and then as many as `turns` that answer `ask`. */
function withAnswers({ scene, model, at }: IqPosition, ask: IqAsk, turns: number): Params {
  let [input, played] = [model.handle.core.gesturesUpTo(at), at];
  for (let game = model; played < at + turns; played++) {
    const [gesture] = game.quiz(ask, played).right;
    if (!gesture) break;
    input += gesture;
    game = open({ ...scene, input });
  }
  return played > at ? { in: input, at: String(played) } : { at: String(at) };
}

function answerPlayed(position: IqPosition, ask: string): Params | undefined {
  if (ask === 'opening' || ask === 'sound') return withAnswers(position, ask, 1);
  if (ask !== 'fewest') return undefined;
  return withAnswers(position, 'opening', Number(position.model.quiz(ask, position.at).right[0]));
}

export const teaching: Teaching<IqScene, IqModel> = {
  demo: { in: 'IQATTACK1IQDEFEND1IQIQATTACK2' },
  asks: ['ming', 'winner', 'fewest', 'opening', 'sound'] satisfies IqAsk[],
  questions,
  codeQuestions,
  lesson: [
    { level: 1, minutes: 4 },
    { codeQuestion: 2 },
    { write: 'output', minutes: 7 },
    { level: 2, minutes: 4 },
    { question: 3 },
    { write: 'energy', minutes: 10 },
    { level: 3, minutes: 3 },
    { question: 5 },
    { write: 'result', minutes: 6 },
  ],
  answerPlayed,
};
