import { job } from '../../app/jobs/job.ts';
import { type Search, type Work, work } from '../../core/core.ts';
import { openBoard } from './board.ts';
import type { BoardSource } from './scene.ts';

export const fullSearch = job<BoardSource, Search | undefined>('zombies-search', (source) =>
  openBoard(source).fullSearch(),
);
export const countWork = job<null, Work[]>('zombies-work', () => work());
