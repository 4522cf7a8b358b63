// Which of the judge's cases the changes are tried on.
import type { Judge } from '../../core/core.ts';
import type { Bench, Case } from './Bench.ts';

export interface Cases {
  failing: Case;
  otherFailing: Case[];
  passing: Case[];
}

const MOST_CASES = 64;
const MOST_FAILING = 14;
/** In the milliseconds that `Bench` counts. A slow program is tried on fewer cases. */
const BUDGET_MS = 400;

/** So many of the items, taken evenly. */
export function spread<Item>(items: Item[], count: number): Item[] {
  const place = (index: number) => Math.floor((index * count) / items.length);
  return items.filter((_, index) => place(index + 1) > place(index));
}

export async function casesBeside(
  failing: Case,
  bench: Bench,
  judge: Judge,
): Promise<{ cases: Cases; allFailing: string[] }> {
  const names = [...new Set(judge.smallCases())].filter((name) => name !== failing.name);
  const [others, end] = [[] as Case[], bench.spentMs + BUDGET_MS];
  for (const name of spread(names, MOST_CASES)) if (bench.spentMs < end) others.push(await bench.caseOf(name, 'other'));
  const failed = others.filter(({ passes }) => !passes);
  const cases = { failing, otherFailing: spread(failed, MOST_FAILING), passing: others.filter(({ passes }) => passes) };
  return { cases, allFailing: failed.filter(({ hasEnded }) => hasEnded || !failing.hasEnded).map(({ name }) => name) };
}
