// Which of a judged program's runs is stepped through, and looked into: the one that the report shows.
import type { Finding, Judgement, TrialOptions } from '../../core/core.ts';
import type { Source } from '../../runners/base/source.ts';
import type { Problem } from '../statement/problem.ts';
import { hasSuspects, SuspectSearch } from '../stepping/SuspectSearch.ts';
import type { StepRequest } from '../stepping/stepper.ts';
import { judgeOf } from './judging.ts';

export interface JudgedProgram {
  source: Source;
  options: TrialOptions;
}

const searches = new WeakMap<Finding, SuspectSearch>();

/** A finding has one search, which its hints and its stepping share. */
export function searchOf(problem: Problem, { source, options }: JudgedProgram, finding: Finding | undefined) {
  if (!hasSuspects(finding)) return undefined;
  if (!searches.has(finding))
    searches.set(finding, new SuspectSearch(problem, source, finding, () => judgeOf(problem.id, options)));
  return searches.get(finding);
}

/** The run that shows `finding`; or else one that passed; or else the user's own input, or the sample. */
export function judgedRun(
  problem: Problem,
  judged: JudgedProgram,
  judgement: Judgement,
  finding: Finding | undefined,
): StepRequest {
  const { input, rules, custom } = judged.options;
  const game = finding?.smallerGame ?? finding?.replay ?? finding?.failedOn ?? judgement.replay;
  const params = game ? Object.fromEntries(game) : { in: input, rules: rules || undefined };
  const test = custom?.tests.find(({ name }) => name === params.test) ?? custom?.tests[0];
  const testInput = test?.input.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  const given = input ?? finding?.example?.input ?? testInput;
  return { source: judged.source, params, finding, given, search: searchOf(problem, judged, finding) };
}
