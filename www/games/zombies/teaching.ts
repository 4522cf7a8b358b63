import type { ZombiesAsk } from '../../shell/core/core.ts';
import type { Teaching } from '../../shell/game/game.ts';
import lesson from './lesson.json';
import type { ZombiesModel } from './model.ts';
import type { ZombiesScene } from './scene.ts';

export const teaching: Teaching<ZombiesScene, ZombiesModel> = {
  demo: { picks: '2,1,3' },
  asks: ['best', 'kills', 'total', 'margin'] satisfies ZombiesAsk[],
  lesson,
};
