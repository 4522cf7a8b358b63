import type { DuelAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import lesson from './lesson.json';
import { codeLesson } from './lessonCode.ts';
import type { DuelModel } from './model.ts';
import type { DuelScene } from './scene.ts';

export const teaching: Teaching<DuelScene, DuelModel> = {
  demo: { in: '4 X 5 50 40 100 Z 3 50 40 100' },
  asks: ['x-cell', 'z-cell', 'x-life', 'z-life', 'fight', 'survivors'] satisfies DuelAsk[],
  lesson,
  codeLesson,
  given: ({ model, at }, ask) => (ask === 'survivors' ? t('given-steps', { left: model.length - at }) : undefined),
};
