// One press of Run: how far it has got, and then what came of it.
import type { ComponentChildren } from 'preact';
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Listing } from '../../shell/ui/Text.tsx';
import { type Check, isSame } from './checker.ts';
import { Report } from './Report.tsx';
import { type PanelProps, sourceOf } from './state.ts';

/** `children` stand in until there is a check. */
export function CheckResult(props: PanelProps & { check: Check | undefined; children?: ComponentChildren }) {
  const { state, send, check, children } = props;
  const { checker } = state;
  const progress = check?.progress;
  const unavailable = !check && checker.unavailable.value;
  const isStale = check && !progress && !isSame(check.source, sourceOf(state));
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
            <Button label={t('code-stop')} onClick={() => checker.stop()} />
          </div>
        )}
        {check?.failure && (
          <>
            <h2>{t('code-failed')}</h2>
            <Listing text={check.failure} />
          </>
        )}
        {unavailable && (
          <>
            <h2>{t('code-unavailable')}</h2>
            <p>{t(`code-unavailable-${unavailable.unavailable}`, { detail: unavailable.detail })}</p>
            <Button
              primary
              label={t('code-to-hand')}
              onClick={() => send({ type: 'options', options: { tab: 'hand' } })}
            />
          </>
        )}
      </Report>
      {!check && !unavailable && children}
    </>
  );
}
