import { Confirm } from '../../ui/Confirm.tsx';
import { t } from '../../ui/i18n/language.ts';
import { eraseStudent } from './student.ts';

/** Clears a shared computer of one student's number and programs. */
export function NextStudent() {
  return <Confirm label={t('student-clear')} warning={t('student-clear-warning')} onConfirm={eraseStudent} />;
}
