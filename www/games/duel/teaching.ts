import type { DuelAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { codeQuestions } from './codeQuestions.ts';
import type { DuelModel } from './model.ts';
import questions from './questions.json';
import type { DuelScene } from './scene.ts';

export const teaching: Teaching<DuelScene, DuelModel> = {
  demo: { in: '4 X 5 50 40 100 Z 3 50 40 100' },
  asks: ['x-cell', 'z-cell', 'x-life', 'z-life', 'fight', 'survivors'] satisfies DuelAsk[],
  questions,
  codeQuestions,
  lesson: [
    { level: 1, minutes: 3 },
    { codeQuestion: 2 },
    { write: 'walk', minutes: 6 },
    { level: 3, minutes: 3 },
    { codeQuestion: 3 },
    { write: 'wall', minutes: 6 },
    { level: 6, minutes: 3 },
    { question: 6 },
    { write: 'attack', minutes: 7 },
    { question: 8 },
    { write: 'death', minutes: 4 },
  ],
  given: ({ model, at }, ask) => (ask === 'survivors' ? t('given-steps', { left: model.length - at }) : undefined),
};
