import { type NimRun, nimRun } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import type { Game, Model } from '../../features/game/game.ts';
import { Log } from '../../features/game/Log.tsx';
import { parseScene, printScene, type Scene } from '../../features/game/scene.ts';
import { t } from '../../ui/i18n/language.ts';
import { Brief, type NimFrame, Rules, Stage } from './views.tsx';

type NimModel = Model & Pick<NimRun, 'heap' | 'takes'>;

function open({ input = gameInfo('nim').sample, rules }: Scene): NimModel {
  const run = nimRun(input, rules);
  return {
    ...run,
    length: run.takes.length,
    start: 0,
    marks: new Uint32Array(),
    notes: [],
    answer: { cases: [run.answer], onStage: 0 },
    inputSize: input.length,
    inputText: () => input,
    pace: () => 400,
    quiz: (_, at) => run.quizzes[at] ?? { choices: [], right: [], reveal: at },
    poll: (_, at) => run.polls[at] ?? { choices: [], unfair: 'over' },
  };
}

export const game: Game<Scene, NimModel, NimFrame> = {
  id: 'nim',
  name: 'route-nim',
  homework: { output: '2 1 3\nFIRST' },
  examples: [{ name: 'example-sample', scene: {} }],
  demo: {},
  asks: ['take'],
  parse: (params) => ({ ...parseScene(params), comparison: undefined, display: {} }),
  print: printScene,
  open,
  withInput: (scene, input) => ({ ...scene, input }),
  nextAsk: () => 'take',
  frame: ({ model, at }) => ({ stones: model.takes.slice(0, at).reduce((left, take) => left - take, model.heap) }),
  sentence: ({ model, at }) => (at ? t('nim-take', { step: at, take: model.takes[at - 1] ?? 0 }) : t('nim-brief')),
  counter: ({ model, at }) => t('position-step', { at, length: model.length }),
  log: ({ model }) => ({
    headings: ['log-nim-turn', 'log-nim-take'],
    row: (turn) => [turn, model.takes[turn - 1]].map(String),
  }),
  Stage,
  Brief,
  Why: Log,
  Rules,
};
