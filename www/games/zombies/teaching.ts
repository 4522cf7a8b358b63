import type { ZombiesAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import lesson from './lesson.json';
import { codeLesson } from './lessonCode.ts';
import type { ZombiesModel } from './model.ts';
import type { ZombiesScene } from './scene.ts';

export const teaching: Teaching<ZombiesScene, ZombiesModel> = {
  demo: { in: '3 3 1 4 2 5 1 3 2 2', picks: '1,2,3' },
  sample: { picks: '2,1,3', at: '0' },
  asks: ['best', 'kills', 'total', 'margin'] satisfies ZombiesAsk[],
  lesson,
  codeLesson,
  given({ model, at }, ask) {
    const number = model.picks[at];
    return number && (ask === 'kills' || ask === 'total') ? t('given-pick', { number }) : undefined;
  },
};
