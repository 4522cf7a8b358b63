import { useMemo } from 'preact/hooks';
import { chooseFile } from '../../../app/files/read.ts';
import { readRoster, type Student } from '../../../core/core.ts';
import { type Attempt, attempt } from '../../../core/errors.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import type { HomeworkProps } from '../state/state.ts';
import type { ClassStore } from '../state/store.ts';

export function useRoster(store: ClassStore): Attempt<Student[]> {
  const { roster } = store.decisions.value;
  return useMemo(() => attempt(() => readRoster(roster)), [roster]);
}

export function ClassList({ state: { store } }: HomeworkProps) {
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
      <Button label={t('roster-open')} onClick={chooseFile} />
    </>
  );
}
