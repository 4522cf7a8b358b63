import type { Game } from '../features/game/game.ts';

const folders = import.meta.glob<Game>('./*/index.ts', { eager: true, import: 'game' });

/** Each game has a folder here with an index.ts, under its name in the core. They are in the order of those names. */
export const allGames = (): Game[] => Object.values(folders);
