// Which class this is, and its list.
import { FileButton } from '../../../app/files/FileButton.tsx';
import { classesInUse, classNameOf } from '../../../features/documents/assignments.ts';
import { ClassFields } from '../../../features/documents/ClassFields.tsx';
import { Select } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { batchAt, classAt } from '../state/kept.ts';
import type { HomeworkProps } from '../state/update.ts';

export function ClassList({ state, send }: HomeworkProps) {
  const classes = classesInUse().map(([id]): [string, string] => [id, classNameOf(id)]);
  const chosen = classes.find(([id]) => id === batchAt(state).classId)?.[0] ?? '';
  return (
    <>
      <h2>{t('class')}</h2>
      {classes.length > 0 && (
        <Select
          label={t(batchAt(state).delivery ? 'class-whose' : 'class-which')}
          value={chosen}
          options={[...classes, ['', t('class-new')]]}
          onCommit={(id) => send({ type: 'chooseClass', classId: id || undefined })}
        />
      )}
      <ClassFields schoolClass={classAt(state)} onChange={(changes) => send({ type: 'class', changes })}>
        <FileButton
          label={t('roster-open')}
          onFiles={(files) => send({ type: 'drop', files: files.map((file) => ({ ...file, isList: true })) })}
        />
      </ClassFields>
    </>
  );
}
