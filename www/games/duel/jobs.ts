import { job } from '../../app/jobs/job.ts';
import { type Case, type Survivors, survivorsFrom } from '../../core/core.ts';

/** Who survives from each pair of starting cells: a row for each of X's. */
export const outcomes = job<{ figures: Case; rules: string; cells: number }, Survivors[][]>(
  'duel-outcomes',
  ({ figures, rules, cells }, progress) =>
    Array.from({ length: cells }, (_, row) => {
      progress(row / cells);
      return survivorsFrom(figures, rules, row + 1);
    }),
);
