// The one question that a new assignment needs.

import { useSignal } from '@preact/signals';
import type { Dropped } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import { documents, newId } from '../../app/storage/documents.ts';
import {
  classesInUse,
  classNameOf,
  type DropFiles,
  linkTo,
  newAssignment,
  newBatch,
  nextBatchId,
} from '../../features/documents/assignments.ts';
import { ASSIGNMENTS } from '../../features/documents/kinds.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { DeskIntent, DeskProps } from './state.ts';

export function NewAssignment({ state, problems, files, send }: DeskProps & { files: Dropped[] }) {
  const classes = classesInUse().map(([id]): [string, string] => [id, classNameOf(id)]);
  // Files mostly say which class they are from.
  const only = classes.length === 1 && !files.length ? classes[0]?.[0] : undefined;
  const classId = useSignal(classes.find(([id]) => id === state.classId)?.[0] ?? only ?? '');
  const start = (game: string) => {
    const [id, assignment] = [newId(), newAssignment({ game })];
    if (classId.value) assignment.batches[nextBatchId(assignment, classId.value)] = newBatch(classId.value);
    documents.apply(documents.edit(ASSIGNMENTS, id, () => assignment));
    send({ type: 'open', link: linkTo({ id }, files.length ? 'class' : 'out') });
    if (files.length) (send as Send<DropFiles | DeskIntent>)({ type: 'drop', files });
  };
  return (
    <Dialog
      title={t(files.length ? 'new-for-files' : 'new-on-what')}
      onClose={() => send({ type: 'start', files: undefined })}
    >
      {classes.length > 0 && (
        <Select
          label={t('class-which')}
          value={classId.value}
          options={[['', t(files.length ? 'class-from-files' : 'class-later')], ...classes]}
          onCommit={(id) => (classId.value = id)}
        />
      )}
      <div class="problem-choices">
        {problems.map(({ id, name }) => (
          <Button key={id} label={t(name)} onClick={() => start(id)} />
        ))}
      </div>
      {files.length > 0 && <p class="soft small">{t('new-for-files-about')}</p>}
    </Dialog>
  );
}
