import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';

interface DifferencesProps {
  differences: string[];
  /** Absent where the viewer may not change the game. */
  onReset?(): void;
}

/** Names whatever is not as the problem has it. */
export function Differences({ differences, onReset }: DifferencesProps) {
  if (!differences.length) return null;
  const text = differences.join(t('clause-separator'));
  return (
    <div class="differences">
      <p title={text}>
        <b>{t('differs')}</b> <Translatable text={text} />
      </p>
      {onReset && <Button label={t('reset')} onClick={onReset} />}
    </div>
  );
}
