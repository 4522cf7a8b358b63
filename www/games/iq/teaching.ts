import type { IqAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import lesson from './lesson.json';
import { codeLesson } from './lessonCode.ts';
import type { IqModel } from './model.ts';
import type { IqScene } from './scene.ts';

export const teaching: Teaching<IqScene, IqModel> = {
  demo: { in: 'IQATTACK1IQDEFEND1IQIQATTACK2' },
  asks: ['ming', 'winner', 'fewest', 'opening', 'sound'] satisfies IqAsk[],
  lesson,
  codeLesson,
};
