// The progress of a submission, and then its result.

import type { ComponentChildren } from 'preact';
import type { Params } from '../../app/links/params.ts';
import type { Finding } from '../../core/core.ts';
import { Report } from '../../features/judging/Report.tsx';
import { StepButton } from '../../features/stepping/StepButton.tsx';
import type { SuspectSearch } from '../../features/stepping/SuspectSearch.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Listing } from '../../ui/Text.tsx';
import { hasPassed, isSame, type Submission } from './judgeClient.ts';
import { type PanelProps, showsLastHint, sourceOf } from './state.ts';

interface ResultProps extends PanelProps {
  submission: Submission | undefined;
  /** What to do next. It is shown under a pass, and until something is run. */
  next?: ComponentChildren;
  /** The harder version's inputs are beyond the stage, the stepper and the tab for one's own. */
  isHarder?: boolean;
}

export function SubmissionResult({ submission, next, isHarder, ...props }: ResultProps) {
  const { state } = props;
  const progress = submission?.progress;
  const isStale = !!submission && !progress && !submission.isStopped && !isSame(submission.source, sourceOf(state));
  const hasProgram =
    !!submission?.build && !submission.build.errors.length && !progress && !submission.isStopped && !submission.failure;
  const step = (params: Params | undefined, finding?: Finding, search?: SuspectSearch) => {
    const { source, options } = submission as Submission;
    // Keep the result, but free its program, which may be large.
    state.judgeClient.stop();
    void state.stepper.open({ source, params, finding, search, given: finding?.example?.input ?? options.input });
  };
  return (
    <>
      {isStale && <p class="differences">{t('code-stale')}</p>}
      <Report
        {...props}
        judgement={submission?.judgement}
        isDone={!progress}
        isStale={isStale}
        isHarder={isHarder}
        judged={hasProgram && !isHarder ? { ...submission, showsBlank: showsLastHint(state) } : undefined}
        next={(!submission || hasPassed(submission)) && next}
        onStep={
          hasProgram && !isHarder
            ? (params, finding, search) =>
                step(params ?? { in: submission.options.input, rules: state.rules || undefined }, finding, search)
            : undefined
        }
      >
        {hasProgram && submission.refusal && (
          <div class="row">
            <StepButton stepper={state.stepper} onOpen={() => step(undefined)} />
          </div>
        )}
        {progress && (
          <div class="row job">
            <b>{t(`code-${progress.doing}`)}</b>
            <progress
              aria-label={t('job-working')}
              {...(progress.doing === 'loading' && { value: progress.share })}
              key={progress.doing}
            />
            <Button label={t('code-stop')} onClick={() => state.judgeClient.stop()} />
          </div>
        )}
        {submission?.isStopped && <h2>{t('code-stopped')}</h2>}
        {submission?.failure && (
          <>
            <h2>{t('code-failed')}</h2>
            <Listing text={submission.failure} />
          </>
        )}
      </Report>
    </>
  );
}
