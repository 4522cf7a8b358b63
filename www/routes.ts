import { duel } from './games/duel/index.ts';
import { iq } from './games/iq/index.ts';
import { zombies } from './games/zombies/index.ts';
import { homework } from './pages/homework/index.ts';
import { lessons } from './pages/lessons/index.ts';
import type { Game, Page } from './shell/game/game.ts';

/** In the order of the top bar. The first game is the first screen. */
export const games: Game[] = [duel, iq, zombies];
export const pages: Page[] = [lessons, homework];
