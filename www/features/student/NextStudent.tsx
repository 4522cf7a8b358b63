import { documents } from '../../app/storage/documents.ts';
import { startAfresh } from '../../app/storage/tabState.ts';
import { orNothing } from '../../core/storage.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { t } from '../../ui/i18n/language.ts';
import { DRAFTS } from '../documents/kinds.ts';
import { studentNumber } from './student.ts';

async function clear(): Promise<void> {
  studentNumber.value = '';
  // A browser that cannot erase has stored nothing, and loading the page anew is enough.
  await orNothing(() => documents.erase(documents.all(DRAFTS).map(([id]) => ({ kind: DRAFTS, id }))));
  startAfresh();
}

/** Clears a shared computer of one student's number and programs. */
export function NextStudent() {
  return <Confirm label={t('student-clear')} warning={t('student-clear-warning')} onConfirm={clear} />;
}
