// Tries changes against the judge: all of them on the failing case, and those that help there on the others.
import type { Bench, Case, Copy } from './Bench.ts';
import { type Cases, spread } from './cases.ts';
import { applied, type Change, LIKELIHOOD } from './changes/change.ts';
import type { BuildCopy, Copies } from './copies.ts';

/** What has been seen of one change. */
export interface Experiment {
  change: Change;
  copy: Copy;
  /** On the failing case: 1 if it is mended, and otherwise how much of the way there it has come. */
  gain: number;
  /** The gains on other failing cases, which are below 0 where it makes one worse. */
  gains: number[];
  /** Of the passing cases that were tried, how many still pass and how many do not. */
  kept: number;
  broken: number;
  /** Whether it was tried on another failing case than the finding's. */
  isAside?: boolean;
}

/** The share of the budget that may go on the failing case alone. */
const FIRST_SHARE = 0.68;
/** So many of the changes that only help are tried further, and in pairs. */
const MOST_PARTIAL = 12;
const MOST_ASIDES = 3;
/** With this much promise, a change needs no rival. */
const CONVINCING = 0.3;
/** What a change with a build of its own may spend on the other cases. */
const REBUILT_MS = 100;
/** A passing case may pass by luck, so one broken case does not end a change's trial. */
const MOST_BROKEN = 2;

async function gainOn(bench: Bench, copy: Copy, on: Case): Promise<number> {
  const { nearness } = await bench.run(copy, on);
  return (nearness - on.nearness) / (1 - on.nearness);
}

async function experimentOn(bench: Bench, copy: Copy, change: Change, failing: Case): Promise<Experiment> {
  return { change, copy, gain: await gainOn(bench, copy, failing), gains: [], kept: 0, broken: 0 };
}

/**
 * How likely a change is to be on a guilty line, from 0 to 1, by what has been seen so far. A case that has not been
 * tried counts as an even chance. One that it leaves failing may have another mistake, and so counts for little.
 */
export function promise({ change, gain, gains, kept, broken }: Experiment): number {
  const worth = (one: number) => (one === 1 ? 1 : one < 0 ? -0.7 : one / 2);
  const mended = (gains.reduce((sum, one) => sum + worth(one), 0) + 0.5) / (gains.length + 1);
  const harmless = broken ? (0.35 / broken) * ((kept + 1) / (kept + broken + 1)) : (kept + 1.5) / (kept + 2.5);
  return LIKELIHOOD[change.kind] * (gain === 1 ? 1 : 0.25 + 0.3 * gain) * (0.45 + 0.55 * mended) * harmless;
}

export const isWholeMend = ({ gain, gains, broken }: Experiment): boolean =>
  !broken && [gain, ...gains].every((one) => one === 1);

/** Two mistakes, or one made twice, may both have to be mended before the case passes. */
async function inPairs(
  bench: Bench,
  copies: Copies,
  partial: Experiment[],
  failing: Case,
  budgetMs: number,
): Promise<Experiment[]> {
  const found: Experiment[] = [];
  const overlaps = (a: Change, b: Change) =>
    a.edits.some((one) => b.edits.some(({ slot }) => slot.from <= one.slot.to && one.slot.from <= slot.to));
  for (const [index, { change }] of partial.entries())
    for (const { change: other } of partial.slice(index + 1).filter((one) => !overlaps(change, one.change))) {
      if (bench.spentMs > budgetMs) return found;
      const both = { ...change, edits: [...change.edits, ...other.edits], otherPlace: other.span[0], isPair: true };
      const experiment = await experimentOn(bench, copies.with(both.edits), both, failing);
      if (experiment.gain === 1) found.push(experiment);
    }
  return found;
}

/** Each round gives the best change so far its next case, so that the budget goes on those that could win. */
async function tryFurther(bench: Bench, all: Experiment[], cases: Cases, budgetMs: number): Promise<void> {
  const { otherFailing } = cases;
  const passing = [...cases.passing];
  const tried = new Map(all.map((experiment) => [experiment, new Set<Case>()]));
  const isOpen = ({ gains, kept, broken }: Experiment) =>
    broken < MOST_BROKEN && gains.length + kept + broken < otherFailing.length + passing.length;
  const hope = (experiment: Experiment) =>
    promise(experiment) * (1 + 1.2 / (1 + (tried.get(experiment)?.size ?? 0) / 3));
  for (let open = all.filter(isOpen); open.length && bench.spentMs < budgetMs; open = open.filter(isOpen)) {
    const experiment = open.reduce((best, other) => (hope(other) > hope(best) ? other : best));
    const { copy, gains, kept, broken } = experiment;
    const seen = tried.get(experiment) as Set<Case>;
    const [nextFailing, nextPassing] = [otherFailing[gains.length], passing.find((one) => !seen.has(one))];
    if (nextFailing && (!nextPassing || gains.length < kept + broken)) {
      seen.add(nextFailing);
      gains.push(await gainOn(bench, copy, nextFailing));
    } else if (nextPassing) {
      seen.add(nextPassing);
      const { passes } = await bench.run(copy, nextPassing);
      experiment[passes ? 'kept' : 'broken']++;
      // A case that one change breaks is likely to be broken by the next.
      if (!passes) passing.unshift(...passing.splice(passing.indexOf(nextPassing), 1));
    }
  }
}

/** Tries the changes in their order, while the budget lasts. Returns those that help. */
async function tryOnFailing(bench: Bench, copies: Copies, failing: Case, budgetMs: number): Promise<Experiment[]> {
  const helpful: Experiment[] = [];
  const end = bench.spentMs + FIRST_SHARE * (budgetMs - bench.spentMs);
  for (const change of copies.changes) {
    if (bench.spentMs > end) break;
    const experiment = await experimentOn(bench, copies.with(change.edits), change, failing);
    if (experiment.gain > 0) helpful.push(experiment);
  }
  const mending = helpful.filter(({ gain }) => gain === 1);
  const partial = helpful
    .filter(({ gain }) => gain < 1)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_PARTIAL);
  return [...mending, ...partial, ...(mending.length ? [] : await inPairs(bench, copies, partial, failing, budgetMs))];
}

/** Where nothing mends the failing case, another may turn on a second mistake that can be found. */
export async function tryAll(bench: Bench, copies: Copies, cases: Cases, budgetMs: number): Promise<Experiment[]> {
  const experiments: Experiment[] = [];
  for (const failing of [cases.failing, ...spread(cases.otherFailing, MOST_ASIDES)]) {
    if (bench.spentMs > budgetMs || experiments.some((experiment) => promise(experiment) > CONVINCING)) break;
    const found = await tryOnFailing(bench, copies, failing, budgetMs);
    const otherFailing = [cases.failing, ...cases.otherFailing].filter((other) => other !== failing);
    await tryFurther(bench, found, { ...cases, failing, otherFailing }, budgetMs);
    experiments.push(...found.map((experiment) => ({ ...experiment, isAside: failing !== cases.failing })));
  }
  return experiments;
}

interface Rebuilding {
  buildCopy: BuildCopy;
  text: string;
  budgetMs: number;
  buildMs: number;
}

/** Tries the changes that need a build of their own, until one mends everything. The first may overrun the budget. */
export async function tryRebuilt(
  bench: Bench,
  rebuilding: Rebuilding,
  changes: Change[],
  cases: Cases,
): Promise<Experiment[]> {
  const [{ buildCopy, text, budgetMs, buildMs }, experiments] = [rebuilding, [] as Experiment[]];
  for (const [index, change] of changes.filter(({ needsBuild, edits }) => needsBuild && edits.length).entries()) {
    if ((index && bench.spentMs + buildMs > budgetMs) || experiments.some(isWholeMend)) break;
    bench.spentMs += buildMs;
    const { program } = await buildCopy(applied(text, change.edits));
    const experiment =
      program && (await experimentOn(bench, { program, adapt: (request) => request }, change, cases.failing));
    if (!experiment || experiment.gain <= 0) continue;
    await tryFurther(bench, [experiment], cases, bench.spentMs + REBUILT_MS);
    experiments.push(experiment);
  }
  return experiments;
}
