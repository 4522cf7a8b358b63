import { type Case, type Survivors, survivorsFrom } from '../../shell/core/core.ts';
import { job } from '../../shell/jobs/job.ts';

/** Who survives from each pair of starting cells: a row for each of X's. */
export const outcomes = job<{ figures: Case; rules: string; cells: number }, Survivors[][]>(
  'duel-outcomes',
  ({ figures, rules, cells }, progress) =>
    Array.from({ length: cells }, (_, row) => {
      progress(row / cells);
      return survivorsFrom(figures, rules, row + 1);
    }),
);
