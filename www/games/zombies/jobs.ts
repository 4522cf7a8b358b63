import { type Search, type Work, work } from '../../shell/core/core.ts';
import { job } from '../../shell/jobs/job.ts';
import { openBoard } from './board.ts';
import type { BoardSource } from './scene.ts';

export const fullSearch = job<BoardSource, Search | undefined>('zombies-search', (source) =>
  openBoard(source).fullSearch(),
);
export const countWork = job<null, Work[]>('zombies-work', () => work());
