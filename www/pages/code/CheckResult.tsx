// One press of Run: how far it has got, and then what came of it.
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Listing } from '../../shell/ui/Text.tsx';
import { type Check, isSame } from './checker.ts';
import { Report } from './Report.tsx';
import { type PanelProps, sourceOf } from './state.ts';

export function CheckResult({ check, ...props }: PanelProps & { check: Check | undefined }) {
  const { state } = props;
  const progress = check?.progress;
  const isStale = !!check && !progress && !check.isStopped && !isSame(check.source, sourceOf(state));
  return (
    <>
      {isStale && <p class="differences">{t('code-stale')}</p>}
      <Report {...props} judgement={check?.judgement} isDone={!progress} isStale={isStale}>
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
