import { arenaInfo } from '../../core/core.ts';
import type { ArenaStage } from '../../features/game/game.ts';
import { opponentName } from './words.ts';

export const arena: ArenaStage = {
  sceneOf: ({ bout: { turns } }) => ({
    opponent: 'human',
    rules: arenaInfo().rules,
    ming: turns.map(({ ming }) => ming).join(''),
    in: turns.map(({ hong }) => hong).join(''),
  }),
  houseName: opponentName,
};
