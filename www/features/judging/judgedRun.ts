// Which of a judged program's runs is stepped through: the one that the report shows.
import type { Finding, Judgement, TrialOptions } from '../../core/core.ts';
import type { StepRequest } from '../stepping/stepper.ts';

/** The run that shows `finding`; or else one that passed; or else the user's own input, or the sample. */
export function judgedRun(
  judgement: Judgement,
  finding: Finding | undefined,
  { input, rules, custom }: Pick<TrialOptions, 'input' | 'rules' | 'custom'>,
): Omit<StepRequest, 'source'> {
  const game = finding?.smallerGame ?? finding?.replay ?? finding?.failedOn ?? judgement.replay;
  const params = game ? Object.fromEntries(game) : { in: input, rules: rules || undefined };
  const test = custom?.tests.find(({ name }) => name === params.test) ?? custom?.tests[0];
  const testInput = test?.input.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
  return { params, finding, given: input ?? finding?.example?.input ?? testInput };
}
