import type { Game } from '../../features/game/game.ts';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { ending, FinalCast } from './Ending.tsx';
import { type DuelFrame, frame, log } from './frame.ts';
import { Input } from './Input.tsx';
import { LevelAside, LevelControls } from './LevelControls.tsx';
import { complete, type DuelModel, open, update } from './model.ts';
import { Brief, Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import { afterStep, type DuelMove, type DuelScene, parse, print, withInput } from './scene.ts';
import { sentence } from './sentence.ts';
import { statementWords } from './statement.ts';
import { teaching } from './teaching.ts';
import { Why } from './Why.tsx';
import './duel.css';

export const game: Game<DuelScene, DuelModel, DuelFrame, DuelMove> = {
  id: 'duel',
  name: 'route-duel',
  shortName: 'route-duel-short',
  homework: { output: 'X 11 54\nZ 10 51', log: { label: 'steps-duel', example: 'X 8 100 Z 12 100\nX 9 100 Z 14 100' } },
  examples: [
    { name: 'example-sample', scene: {} },
    { name: 'example-bounce', scene: { input: '4\nX 1 50 50 50\nZ 14 50 50 50\n' } },
    { name: 'example-crossing', scene: { input: '2\nX 17 100 100 100\nZ 19 100 100 100\n' } },
    { name: 'example-both-fall', scene: { input: '3\nX 3 100 100 100\nZ 3 100 100 100\n' } },
    { name: 'example-zero', scene: { input: '3\nX 3 0 0 10\nZ 3 10 10 90\n' } },
    { name: 'example-long', scene: { input: '999\nX 2 3 4 100\nZ 13 5 2 100\n' } },
  ],
  levels: { Controls: LevelControls, Aside: LevelAside },
  ...teaching,
  choiceLabel: (choice) => (/^[a-z]/i.test(choice) ? lookUp(`choice-${choice}`) : undefined),
  statementWords,
  parse,
  print,
  open,
  complete,
  withInput,
  afterStep,
  update,
  firstSteps: (input, count) => input.replace(/\d+/, String(count)),
  nextAsk: ({ model, at }) => model.handle.core.nextAsk(at),
  frame,
  sentence,
  counter: ({ model, at }) => t('position-step', { at, length: model.length }),
  log,
  ending,
  Stage,
  Cast: FinalCast,
  Brief,
  Why,
  Input,
  Rules,
};
