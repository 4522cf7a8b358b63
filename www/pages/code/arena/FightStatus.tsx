// Whatever stands between the program in the editor and its results.
import type { Diagnostic } from '../../../core/core.ts';
import { botHintInWords } from '../../../features/arena/words.ts';
import { faultInWords } from '../../../features/stepping/fault.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Translatable } from '../../../ui/Text.tsx';
import { Texts } from '../../../ui/Verdict.tsx';
import { Job } from '../writing/Job.tsx';
import { isStale } from './shown.ts';
import type { PanelProps } from './state.ts';

function BuildError({ error, goTo }: { error: Diagnostic } & Pick<PanelProps, 'goTo'>) {
  const [{ line, toolOutput }, cause] = [error, faultInWords(error)];
  return (
    <div class="stack report finding" role="status" data-testid="build-error">
      <b class="bad">{t('bot-not-built')}</b>
      <h2>
        <Translatable text={line ? t('foul-at-line', { line, cause }) : cause} />
      </h2>
      <p class="given-hint">
        <Translatable text={botHintInWords(error)} />
      </p>
      <Texts texts={[[t('code-tool-output'), toolOutput]]} />
      {line && <Button label={t('code-go-to', { line })} onClick={() => goTo(line)} />}
    </div>
  );
}

export function FightStatus({ state, goTo }: PanelProps) {
  const { gym } = state;
  const [fight, unavailable] = [gym.latest.value, gym.unavailable.value];
  const error = fight?.error;
  return (
    <>
      {unavailable && (
        <p class="notes unavailable" role="status">
          {t(`bot-unavailable-${unavailable.unavailable}`, { detail: unavailable.detail })}
        </p>
      )}
      {fight?.build && isStale(state) && <p class="differences">{t('bot-stale')}</p>}
      {fight && <Job job={fight} onStop={() => gym.stop()} />}
      {error && <BuildError error={error} goTo={goTo} />}
    </>
  );
}
