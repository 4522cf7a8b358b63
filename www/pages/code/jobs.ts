import { job } from '../../app/jobs/job.ts';
import type { Judgement, StepCheck } from '../../core/core.ts';
import { type GameAndRules, withMarker } from '../../features/statement/marker.ts';

interface Pasted extends GameAndRules {
  input: string;
  output: string;
  strict: boolean;
  /** Whether it is known to be a log. If not, the core tells. */
  isLog: boolean;
  case: number;
}

export const checkOutput = job<Pasted, Judgement | StepCheck>('code-check-output', (pasted) =>
  withMarker(pasted, (marker) => {
    const { input, output } = pasted;
    const isLog = pasted.isLog || marker.isLog(input, output);
    return isLog ? marker.checkSteps(input, pasted.case, output) : marker.judge(input, output, pasted.strict);
  }),
);
