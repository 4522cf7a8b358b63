import type { Strategy } from '../../core/core.ts';
import type { Levels } from '../../features/game/game.ts';
import { open } from './model.ts';
import type { ZombiesScene } from './scene.ts';

/** Each of these works on the level before. */
const REFUTED_IN: Record<number, Strategy> = { 2: 'diagonal', 3: 'row', 4: 'kills' };

export const tempting: NonNullable<Levels<ZombiesScene>['tempting']> = (level) => {
  const bot = REFUTED_IN[level];
  return (
    bot && {
      name: `strategy-${bot}`,
      attempt: (scene) => ({ picks: open({ ...scene, seat: 'watch', bot }).picks.join() }),
    }
  );
};
