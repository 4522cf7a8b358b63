import type { BuildProgress } from '../../../runners/base/source.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';

/** How the building and running of a program stand. */
export interface JobState {
  /** Undefined once it has ended. */
  progress?: BuildProgress | { doing: 'running' | 'fighting' } | undefined;
  /** An internal error, for which the program is not to blame. */
  failure?: string;
  isStopped?: boolean;
}

/** It shows nothing once the job has been done. */
export function Job({ job: { progress, isStopped, failure }, onStop }: { job: JobState; onStop(): void }) {
  return (
    <>
      {progress && (
        <div class="row job">
          <b>{t(`code-${progress.doing}`)}</b>
          <progress
            aria-label={t('job-working')}
            {...(progress.doing === 'loading' && { value: progress.share })}
            key={progress.doing}
          />
          <Button label={t('code-stop')} onClick={onStop} />
        </div>
      )}
      {isStopped && <h2>{t('code-stopped')}</h2>}
      {failure && (
        <>
          <h2>{t('code-failed')}</h2>
          <Listing text={failure} />
        </>
      )}
    </>
  );
}
