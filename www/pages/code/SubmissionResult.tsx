// The progress of a submission, and then its result.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Finding } from '../../core/core.ts';
import { judgedRun } from '../../features/judging/judgedRun.ts';
import { Report } from '../../features/judging/Report.tsx';
import { StepButton } from '../../features/stepping/StepButton.tsx';
import { t } from '../../ui/i18n/language.ts';
import { hasPassed, isSame, type Submission } from './judgeClient.ts';
import { isUntouchedStarter, type PanelProps, showsLastHint, sourceOf } from './state.ts';
import { Job } from './writing/Job.tsx';

interface ResultProps extends PanelProps {
  submission: Submission | undefined;
  /** The user's own input as it now stands, if that is what was run. */
  input?: string;
  /** What to do next. It is shown under a pass, and until something is run. */
  next?: ComponentChildren;
  /** The harder version's inputs are beyond the stage, the stepper and the tab for one's own. */
  isHarder?: boolean;
}

function hasProgram(submission: Submission | undefined): submission is Submission {
  const { build, progress, isStopped, failure } = submission ?? {};
  return !!build && !build.errors.length && !progress && !isStopped && !failure;
}

export function SubmissionResult({ submission, input, next, isHarder, ...props }: ResultProps) {
  const { state, run } = props;
  const { judgeClient, stepper } = state;
  const progress = submission?.progress;
  const isStale = !!submission && !progress && !submission.isStopped && !isSame(submission.source, sourceOf(state));
  const isStarter = isUntouchedStarter(state);
  const isOtherInput = !!submission && submission.options.input !== input;
  const isOutdated = isStale || isOtherInput;
  // Undo, another tab and the box for the input can all change what is on screen while it is being stepped.
  const isSteppingOld = isOutdated && !!stepper.current.value;
  useLayoutEffect(() => void (isSteppingOld && stepper.close()), [isSteppingOld]);

  const requestFor = (judged: Submission | undefined, finding = judged?.judgement?.findings[0]) => {
    if (!hasProgram(judged) || judged.judgement?.verdict === 'not-judged') return undefined;
    const { source, judgement, options } = judged;
    // Keep the result, but free its program, which may be large.
    judgeClient.stop();
    if (!judgement) return { source, params: undefined, given: options.input };
    return { ...judgedRun(state.problem, judged, judgement, finding), ...(isStarter && { search: undefined }) };
  };
  // What is stepped is what is on screen, with a verdict of its own.
  const step = (finding?: Finding) => {
    const request = isOutdated ? run(input).then(requestFor) : Promise.resolve(requestFor(submission, finding));
    void stepper.openLater(request);
  };
  return (
    <>
      {isOtherInput && <p class="differences">{t('code-stale-input')}</p>}
      {isStale && <p class="differences">{t('code-stale')}</p>}
      <Report
        {...props}
        judgement={submission?.judgement}
        isDone={!progress}
        isStale={isStale}
        isHarder={isHarder}
        judged={
          hasProgram(submission) && !isHarder && !isStarter
            ? { ...submission, showsBlank: showsLastHint(state) }
            : undefined
        }
        next={(!submission || hasPassed(submission)) && next}
        onStep={hasProgram(submission) && !isHarder ? step : undefined}
      >
        {hasProgram(submission) && submission.refusal && (
          <div class="row">
            <StepButton stepper={stepper} onOpen={step} />
          </div>
        )}
        {submission && <Job job={submission} onStop={() => judgeClient.stop()} />}
      </Report>
    </>
  );
}
