import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';

interface DifferencesProps {
  differences: string[];
  isTeachers?: boolean;
  /** Absent where the viewer may not change the game. */
  onReset?: (() => void) | undefined;
}

/** Names whatever is not as the problem has it. */
export function Differences({ differences, isTeachers, onReset }: DifferencesProps) {
  if (!differences.length) return null;
  const text = differences.join(t('clause-separator'));
  return (
    <div class="differences">
      <p title={text}>
        <b>{t(isTeachers ? 'differs-by-teacher' : 'differs')}</b> <Translatable text={text} />
      </p>
      {onReset && <Button label={t('reset')} onClick={onReset} />}
    </div>
  );
}
