// A class's name and list.
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { readClassList } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import type { SchoolClass } from './schemas.ts';

interface FieldsProps {
  schoolClass: SchoolClass;
  onChange(changes: Partial<Pick<SchoolClass, 'name' | 'roster'>>): void;
  /** The button that opens a list. */
  children: ComponentChildren;
}

export function ClassFields({ schoolClass: { name, roster }, onChange, children }: FieldsProps) {
  const { value: list, error } = useMemo(() => attempt(() => readClassList(roster)), [roster]);
  return (
    <>
      <TextField label={t('class-name')} value={name} onCommit={(text) => onChange({ name: text })} />
      <h3>{list?.students.length ? t('roster-count', { count: list.students.length }) : t('roster')}</h3>
      <div class="class-list">
        <TextField
          code
          rows={4}
          label={t('roster-text')}
          value={roster}
          onCommit={(text) => onChange({ roster: text })}
        />
      </div>
      <Alert error={error} />
      {children}
    </>
  );
}
