import { useMemo } from 'preact/hooks';
import { readClassList } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { t } from '../../ui/i18n/language.ts';

/** The rows of a class list that may be students, and were not taken. */
export function SkippedRows({ roster }: { roster: string }) {
  const skipped = useMemo(() => attempt(() => readClassList(roster).skipped).value, [roster]);
  if (!skipped?.length) return null;
  return (
    <div class="skipped-rows notes small set-up" role="status">
      <b>{t('roster-skipped', { count: skipped.length })}</b>
      {skipped.map(({ line, text }) => (
        <p key={line}>{t('at-line', { line, cause: text })}</p>
      ))}
    </div>
  );
}
