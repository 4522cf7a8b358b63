import { gameList } from '../core/games.ts';
import type { Game } from '../features/game/game.ts';

const folders = import.meta.glob<Game>('./*/index.ts', { eager: true, import: 'game' });

/** The core's list says which games there are, and each has a folder here under its name. */
export function allGames(): Game[] {
  return gameList().map(({ name }) => {
    const game = folders[`./${name}/index.ts`];
    if (game?.id !== name) throw new Error(`www/games/${name}/index.ts must export the game "${name}".`);
    return game;
  });
}
