import { DuelReplay, type Survivors } from '../../shell/core/core.ts';

export const duelJobs = {
  /** Who survives from each pair of starting cells: a row for each of X's. */
  outcomes(
    { input, rules, cells }: { input: string; rules: string; cells: number },
    progress: (share: number) => void,
  ): Survivors[][] {
    const replay = new DuelReplay(input, rules, '1');
    return Array.from({ length: cells }, (_, row) => {
      progress(row / cells);
      return replay.survivorsFrom(row + 1);
    });
  },
};
