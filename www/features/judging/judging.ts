// Between the judge in the core and the runs that the page has.
import { type Build, type Judgement, type Run, type Rung, Trial, type TrialOptions } from '../../core/core.ts';

/** By their inputs. */
export type Runs = Map<string, Run>;

/** The build of a program that the student compiled elsewhere. */
export const NO_BUILD: Build = { errors: [], habits: [], suspects: [] };

/** Supplies what `runs` has, and stops at the first run that it lacks. */
export function catchUp(trial: Trial, runs: Runs): Judgement {
  for (;;) {
    const judgement = trial.judgement();
    const run = judgement.wanted && runs.get(judgement.wanted.input);
    if (!run) return judgement;
    trial.supply(run);
  }
}

/** What those runs show. Throws if the options' input is refused. */
export function judgementOf(game: string, options: TrialOptions, build: Build, runs: Runs): Judgement {
  const trial = new Trial(game, options, build);
  const judgement = catchUp(trial, runs);
  trial.free();
  return judgement;
}

const checklists = new Map<string, Rung[]>();

/** A game's rungs, before anything has been run. */
export function checklistOf(game: string): Rung[] {
  const rungs =
    checklists.get(game) ?? judgementOf(game, { exact: false, effort: 'by-hand' }, NO_BUILD, new Map()).rungs;
  checklists.set(game, rungs);
  return rungs;
}
