import { duel } from './duel/index.ts';
import { homework } from './homework/index.ts';
import { iq } from './iq/index.ts';
import { lessons } from './lessons/index.ts';
import type { Game, Page } from './shell/game.ts';
import { zombies } from './zombies/index.ts';

/** In the order of the top bar. The first game is the first screen. */
export const games: Game[] = [duel, iq, zombies];
export const pages: Page[] = [lessons, homework];
