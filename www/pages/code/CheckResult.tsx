// One press of Run: how far it has got, and then what came of it.

import type { Params } from '../../app/links/params.ts';
import type { Finding } from '../../core/core.ts';
import { Report } from '../../features/judging/Report.tsx';
import { StepButton } from '../../features/stepping/StepButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Listing } from '../../ui/Text.tsx';
import { type Check, isSame } from './checker.ts';
import { type PanelProps, sourceOf } from './state.ts';

export function CheckResult({ check, ...props }: PanelProps & { check: Check | undefined }) {
  const { state } = props;
  const progress = check?.progress;
  const isStale = !!check && !progress && !check.isStopped && !isSame(check.source, sourceOf(state));
  const hasProgram = !!check?.build && !check.build.errors.length && !progress && !check.isStopped && !check.failure;
  const step = (params: Params | undefined, finding?: Finding) => {
    const { source, options } = check as Check;
    // The result stays. Its program is no longer needed, and may be large.
    state.checker.stop();
    void state.stepper.open({ source, params, finding, given: finding?.example?.input ?? options.input });
  };
  return (
    <>
      {isStale && <p class="differences">{t('code-stale')}</p>}
      <Report
        {...props}
        judgement={check?.judgement}
        isDone={!progress}
        isStale={isStale}
        onStep={
          hasProgram
            ? (params, finding) => step(params ?? { in: check.options.input, rules: state.rules || undefined }, finding)
            : undefined
        }
      >
        {hasProgram && check.refusal && (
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
            <Button label={t('code-stop')} onClick={() => state.checker.stop()} />
          </div>
        )}
        {check?.isStopped && <h2>{t('code-stopped')}</h2>}
        {check?.failure && (
          <>
            <h2>{t('code-failed')}</h2>
            <Listing text={check.failure} />
          </>
        )}
      </Report>
    </>
  );
}
