// Between the judge in the core and the runs that the page has.
import {
  type Build,
  Judge,
  type Judgement,
  type Request,
  type Run,
  type Rung,
  type Trial,
  type TrialOptions,
} from '../../core/core.ts';

/** By the `runKey` of their requests. */
export type Runs = Map<string, Run>;

/** For a run with nothing special about it, such as one made by hand, this is its input. */
export const runKey = ({ input, isOptimised, environment }: Request): string =>
  [input, ...(isOptimised ? ['optimised'] : []), ...environment].join('\0');

/** The build of a program that the student compiled elsewhere. */
export const NO_BUILD: Build = { errors: [], habits: [], suspects: [] };

let last: { game: string; options: TrialOptions; judge: Judge } | undefined;

/** A test set takes longer to make than a small program takes to judge, so the last judge is kept. Throws if refused. */
export function judgeOf(game: string, options: TrialOptions): Judge {
  const keys = Object.keys({ ...last?.options, ...options }) as (keyof TrialOptions)[];
  if (last?.game !== game || keys.some((key) => last?.options[key] !== options[key])) {
    const judge = new Judge(game, options);
    last?.judge.free();
    last = { game, options, judge };
  }
  return last.judge;
}

export const newTrial = (game: string, options: TrialOptions, build: Build): Trial =>
  judgeOf(game, options).trial(build);

/** Supplies what `runs` has, and stops at the first run that it lacks. */
export function catchUp(trial: Trial, runs: Runs): Judgement {
  for (;;) {
    const wanted = trial.wanted();
    const run = wanted && runs.get(runKey(wanted));
    if (!run) return trial.judgement();
    trial.supply(run);
  }
}

/** What those runs show. Throws if the options' input is refused. */
export function judgementOf(game: string, options: TrialOptions, build: Build, runs: Runs): Judgement {
  const trial = newTrial(game, options, build);
  const judgement = catchUp(trial, runs);
  trial.free();
  return judgement;
}

const checklists = new Map<string, Rung[]>();

/** A game's rungs, before anything has been run. */
export function checklistOf(game: string, isHarder = false): Rung[] {
  const key = `${game} ${isHarder}`;
  const rungs =
    checklists.get(key) ?? judgementOf(game, { exact: false, effort: 'by-hand', isHarder }, NO_BUILD, new Map()).rungs;
  checklists.set(key, rungs);
  return rungs;
}
