// Looks for the lines that are to blame for a finding. docs/stepping.md describes how.
import type { Finding, Judge } from '../../core/core.ts';
import { type ProgramLanguage, plainText, type Source } from '../base/source.ts';
import { type GameSteps, traceRun } from '../tracing/tracedRun.ts';
import { Bench } from './Bench.ts';
import { casesBeside } from './cases.ts';
import { changesOf } from './changes/index.ts';
import { type BuildChangeable, compiledCopies, interpretedCopies } from './copies.ts';
import { isWholeMend, promise, tryAll, tryRebuilt } from './experiments.ts';
import { type Mend, mendOf } from './mend.ts';
import { outlineC } from './outline/c.ts';
import { lineAt } from './outline/outline.ts';
import { outlinePython } from './outline/python.ts';
import { mostPromising, ranked } from './ranking.ts';
import { FOLLOWED, readRuns } from './traces.ts';

export interface Failure {
  source: Source;
  finding: Finding;
  /** The judge that made the finding. */
  judge(): Judge;
  steps: GameSteps | undefined;
}

export interface Suspects {
  /** At most three, the likeliest first. */
  lines: number[];
  /** Changes on those lines that did well, the best first. None is confirmed yet. */
  mends: Mend[];
  /** The cases that were seen to fail. */
  failing: string[];
}

/**
 * How many changes are tried, and for how long, in the milliseconds that `Bench` counts. The rest of five seconds goes
 * on builds and traces. A few changes need a build of their own, which costs `buildMs`.
 */
const ALLOWANCE: Record<ProgramLanguage, { changes: number; budgetMs: number; buildMs: number }> = {
  c: { changes: 1100, budgetMs: 1800, buildMs: 300 },
  cpp: { changes: 900, budgetMs: 1400, buildMs: 700 },
  python: { changes: 1000, budgetMs: 2200, buildMs: 0 },
};
/** Beyond this many characters, outlining a program would hold up the page. Only its runs are then read. */
const LONGEST_CHANGED = 20_000;
const MOST_MENDS = 2;

export async function searchFor(failure: Failure, build: BuildChangeable, signal: AbortSignal): Promise<Suspects> {
  const { source, finding, judge, steps } = failure;
  const unsearched = { lines: finding.line ? [finding.line] : [], mends: [], failing: [] };
  if (finding.case === undefined) return unsearched;
  const built = await build(source, () => {}, signal);
  if ('unavailable' in built) return unsearched;
  const [{ program, buildCopy }, { traits, suspects: oddities }] = [built, built.build];
  if (!program || !traits) return unsearched;
  const text = plainText(source.text);
  const lineOf = (offset: number) => lineAt(text, offset);
  const bench = new Bench(judge, traits, program, buildCopy ? undefined : text);
  const failing = await bench.caseOf(finding.case, 'failing');
  // A large input is still being read when its trace is cut, so a small one shows more of the program.
  const small = finding.example ? undefined : judge().smallCases().at(-1);
  const followed = small === undefined ? failing.request : judge().request(small, traits);
  const tracedRun = await traceRun(program, followed, steps, FOLLOWED);
  if (!tracedRun) return unsearched;

  const outline = (buildCopy ? outlineC : outlinePython)(text.length > LONGEST_CHANGED ? '' : text);
  const { cases, allFailing } = await casesBeside(failing, bench, judge());
  const ofRuns = await readRuns(program, tracedRun, cases, finding, outline);
  // A case that fails only with other junk, another seed or another build shows nothing of a change.
  const every = failing.passes
    ? []
    : changesOf(outline, { isCpp: source.language === 'cpp', unset: traits.unset, finding });
  const allowance = ALLOWANCE[source.language];
  const chosen = mostPromising(every, ofRuns, lineOf).slice(0, allowance.changes);
  const copies = buildCopy ? await compiledCopies(buildCopy, text, chosen) : interpretedCopies(program, text, chosen);
  const experiments = copies ? await tryAll(bench, copies, cases, allowance.budgetMs) : [];
  if (buildCopy && !experiments.some(isWholeMend))
    experiments.push(...(await tryRebuilt(bench, { buildCopy, text, ...allowance }, every, cases)));

  const glaring = every.filter(({ isGlaring }) => isGlaring);
  const evidence = { finding, oddities, ...ofRuns, experiments, glaring, lineOf };
  const lines = ranked(evidence);
  const mending = experiments
    .filter(({ gain, broken, change, isAside }) => !isAside && gain === 1 && !broken && !change.isPair)
    .sort((a, b) => promise(b) - promise(a));
  const mends = [...mending.map(({ change }) => change), ...glaring.filter(({ edits }) => !edits.length)].map(
    (change) => mendOf(text, change),
  );
  return { lines, mends: mends.filter(({ line }) => line === lines[0]).slice(0, MOST_MENDS), failing: allFailing };
}
