import { useMemo } from 'preact/hooks';
import { readRoster, type Student } from '../../../shell/core/core.ts';
import { type Attempt, attempt } from '../../../shell/core/errors.ts';
import { chooseFile } from '../../../shell/files/read.ts';
import { t } from '../../../shell/i18n/language.ts';
import { Button } from '../../../shell/ui/Button.tsx';
import { TextField } from '../../../shell/ui/Field.tsx';
import { Alert } from '../../../shell/ui/Text.tsx';
import type { ClassStore } from '../class/store.ts';
import type { HomeworkProps } from '../state.ts';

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
