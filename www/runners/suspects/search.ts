// Looks for the lines that are to blame for a finding. docs/running.md describes how.
import type { Finding, Judge } from '../../core/core.ts';
import type { ProgramLanguage, Source } from '../base/source.ts';
import { type GameSteps, type TracedRun, traceRun } from '../tracing/tracedRun.ts';
import { Bench } from './Bench.ts';
import { casesBeside, spread } from './cases.ts';
import { applied, type Change, LIKELIHOOD } from './changes/change.ts';
import { changesOf } from './changes/index.ts';
import { type BuildChangeable, type BuildCopy, compiledCopies, interpretedCopies } from './copies.ts';
import { type Cases, type Experiment, experimentOn, isWholeMend, tryFurther, tryOnFailing } from './experiments.ts';
import { type Mend, mendOf } from './mend.ts';
import { outlineC } from './outline/c.ts';
import { blocksIn, lineAt, type Outline } from './outline/outline.ts';
import { outlinePython } from './outline/python.ts';
import { byRuns, promise, ranked } from './ranking.ts';
import { contrast, FOLLOWED, linesRun, stepContrast, trail } from './traces.ts';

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

/** In the milliseconds that `Bench` counts. The rest of five seconds goes on builds and traces. */
const BUDGET_MS: Record<ProgramLanguage, number> = { c: 1800, cpp: 1300, python: 2400 };
/** What a build of its own costs a change. */
const BUILD_MS: Record<ProgramLanguage, number> = { c: 300, cpp: 700, python: 0 };
const MOST_CHANGES: Record<ProgramLanguage, number> = { c: 900, cpp: 650, python: 1200 };
/** Beyond this many characters, outlining a program would hold up the page. */
const LONGEST_CHANGED = 20_000;
const MOST_MENDS = 2;

/** A change to what the failing run never reaches cannot mend it. */
function isReached({ edits }: Change, ran: Set<number>, lineOf: (offset: number) => number): boolean {
  return edits.some(({ slot: { kind, from, to } }) => {
    const reach = kind === 'gap' ? 2 : 0;
    const [first, last] = [lineOf(from) - reach, lineOf(to) + reach];
    return kind === 'table' || [...ran].some((line) => line >= first && line <= last);
  });
}

function loopTests(outline: Outline, { loop }: TracedRun): number[] {
  const loops = [...blocksIn(outline.bodies)].flatMap(({ statements }) =>
    statements.filter(({ kind }) => kind === 'loop'),
  );
  return loops.map(({ slot }) => lineAt(outline.text, slot.from)).filter((line) => loop?.lines.includes(line));
}

/** Tries the changes that need a build of their own, until one mends everything. */
async function tryRebuilt(
  bench: Bench,
  buildCopy: BuildCopy,
  text: string,
  changes: Change[],
  cases: Cases,
  buildMs: number,
  budgetMs: number,
) {
  const experiments: Experiment[] = [];
  for (const change of changes) {
    if (bench.spentMs + buildMs > budgetMs || experiments.some(isWholeMend)) break;
    bench.spentMs += buildMs;
    const { program } = await buildCopy(applied(text, change.edits));
    const experiment =
      program && (await experimentOn(bench, { program, adapt: (request) => request }, change, cases.failing));
    if (!experiment?.gain) continue;
    await tryFurther(bench, [experiment], cases, Infinity, promise);
    experiments.push(experiment);
  }
  return experiments;
}

export async function searchFor(failure: Failure, build: BuildChangeable, signal: AbortSignal): Promise<Suspects> {
  const { source, finding, judge, steps } = failure;
  const { language } = source;
  const unsearched = { lines: finding.line ? [finding.line] : [], mends: [], failing: [] };
  const built = finding.case === undefined ? undefined : await build(source, () => {}, signal);
  if (!built || 'unavailable' in built || !built.program || !built.build.traits) return unsearched;
  const { program, buildCopy } = built;
  const text = source.text.replace(/\r\n?/g, '\n').replace(/^\ufeff/, '');
  const lineOf = (offset: number) => lineAt(text, offset);
  const bench = new Bench(judge, built.build.traits, program, buildCopy ? undefined : text);
  const failing = await bench.caseOf(finding.case as string, 'failing');
  // A large input is still being read when its trace is cut.
  const followed = finding.smallerGame
    ? judge().request(judge().smallCases().at(-1) as string, built.build.traits)
    : failing.request;
  const tracedRun = await traceRun(program, followed, steps, FOLLOWED);
  if (!tracedRun) return unsearched;

  const outline = (buildCopy ? outlineC : outlinePython)(text.length > LONGEST_CHANGED ? '' : text);
  const ran = new Set(tracedRun.lines);
  const every = changesOf(outline, { isCpp: language === 'cpp', unset: built.build.traits.unset, finding });
  const reached = every.filter((change) => !change.needsBuild && (tracedRun.isCut || isReached(change, ran, lineOf)));
  const changes = reached.sort((a, b) => LIKELIHOOD[b.kind] - LIKELIHOOD[a.kind]).slice(0, MOST_CHANGES[language]);
  // The compiler works while the other cases are run.
  const building = buildCopy
    ? compiledCopies(buildCopy, text, changes)
    : Promise.resolve(interpretedCopies(program, text, changes));
  building.catch(() => {});
  const { cases, allFailing } = await casesBeside(failing, bench, judge());
  const linesOf = (some: Cases['passing'], count: number) =>
    Promise.all(spread(some, count).map((one) => linesRun(program, one)));
  const runs = {
    caseContrast: contrast([ran, ...(await linesOf(cases.otherFailing, 4))], await linesOf(cases.passing, 10)),
    stepContrast: stepContrast(tracedRun, finding),
    trail: await trail(tracedRun, finding),
  };

  const copies = await building;
  const priority = (change: Change) => LIKELIHOOD[change.kind] + byRuns(runs, lineOf(change.span[0])) / 2;
  copies?.changes.sort((a, b) => priority(b) - priority(a));
  const budgetMs = BUDGET_MS[language];
  const experiments = copies ? await tryOnFailing(bench, copies, failing, budgetMs) : [];
  await tryFurther(bench, experiments, cases, budgetMs, promise);
  const rebuilt = every.filter(({ needsBuild, edits }) => needsBuild && edits.length);
  if (buildCopy && !experiments.some(isWholeMend))
    experiments.push(
      ...(await tryRebuilt(bench, buildCopy, text, rebuilt, cases, BUILD_MS[language], budgetMs + BUILD_MS[language])),
    );

  const untried = every.filter(({ edits, span }) => !edits.length && ran.has(lineOf(span[0])));
  const stuckAt = finding.topic === 'time' ? loopTests(outline, tracedRun) : [];
  const evidence = { finding, oddities: built.build.suspects, ...runs, stuckAt, experiments, untried, lineOf };
  const lines = ranked(evidence);
  (globalThis as any).DEBUG = {
    spent: bench.spentMs,
    count: [every.length, copies?.changes.length],
    counts: [cases.passing.length, allFailing.length],
    oddities: evidence.oddities,
    caseContrast: [...runs.caseContrast],
    stepContrast: [...runs.stepContrast],
    trail: [...runs.trail],
    stuckAt,
    own: rebuilt.map((c) => c.kind),
    untried: untried.map((c) => lineOf(c.span[0])),
    experiments: experiments.map((e) => ({
      ...e,
      copy: undefined,
      change: undefined,
      kind: e.change.kind,
      line: lineOf(e.change.span[0]),
      other: e.change.otherPlace === undefined ? undefined : lineOf(e.change.otherPlace),
      text: e.change.edits.map((x) => x.text.slice(0, 70)).join(' | '),
      score: promise(e),
    })),
  };
  const mending = experiments
    .filter(({ gain, broken, change }) => gain === 1 && !broken && !change.isPair)
    .sort((a, b) => promise(b) - promise(a));
  const mends = [...untried, ...mending.map(({ change }) => change)].map((change) => mendOf(text, change));
  return { lines, mends: mends.filter(({ line }) => line === lines[0]).slice(0, MOST_MENDS), failing: allFailing };
}
