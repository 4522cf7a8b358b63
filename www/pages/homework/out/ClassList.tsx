import { useMemo } from 'preact/hooks';
import { FileButton } from '../../../app/files/FileButton.tsx';
import { readRoster, type Student } from '../../../core/core.ts';
import { type Attempt, attempt } from '../../../core/errors.ts';
import { TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import type { HomeworkProps } from '../state/state.ts';
import type { ClassStore } from '../state/store.ts';

export function useRoster(store: ClassStore): Attempt<Student[]> {
  const { roster } = store.decisions.value;
  return useMemo(() => attempt(() => readRoster(roster)), [roster]);
}

export function ClassList({ state: { store }, send }: HomeworkProps) {
  const { value: students, error } = useRoster(store);
  return (
    <>
      <h3>{students?.length ? t('roster-count', { count: students.length }) : t('roster')}</h3>
      <TextField
        code
        rows={4}
        label={t('roster-text')}
        value={store.decisions.value.roster}
        onCommit={(roster) => store.decide({ roster })}
      />
      <Alert error={error} />
      <FileButton
        label={t('roster-open')}
        onFiles={(files) => send({ type: 'drop', files: files.map((file) => ({ ...file, isList: true })) })}
      />
    </>
  );
}
