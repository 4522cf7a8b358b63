import { t } from '../../ui/i18n/language.ts';
import type { Stepper, Stepping } from './stepper.ts';

/** It is hidden where no finding is being looked into. */
export function SuspectList({ stepper, stepping }: { stepper: Stepper; stepping: Stepping }) {
  const { search, tracedRun, error } = stepping;
  // Where stepping is impossible, the lines can still be named.
  const lines = error ? (search ? search.lines.value : []) : stepping.suspects;
  const heading = lines ? (lines.length ? 'suspects' : 'suspects-none') : 'suspects-looking';
  return (
    <div class="row suspects" role="status" hidden={!search} data-testid="suspects" data-done={lines && ''}>
      <span class={lines?.length ? undefined : 'soft'}>{t(heading)}</span>
      {lines?.map((line) => (
        <button
          key={line}
          type="button"
          class="chip"
          data-testid="suspect"
          data-line={line}
          aria-pressed={line === tracedRun?.lines[stepper.at.value]}
          onClick={() => stepper.goToSuspect(line)}
        >
          {t('suspect-line', { line })}
        </button>
      ))}
    </div>
  );
}
