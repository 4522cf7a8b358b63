// The one question that a new assignment needs.
import type { Dropped } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import { documents, newId } from '../../app/storage/documents.ts';
import { type DropFiles, linkTo, newAssignment, newBatch, nextBatchId } from '../../features/documents/assignments.ts';
import { ASSIGNMENTS, CLASSES } from '../../features/documents/kinds.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { DeskIntent, DeskProps } from './state.ts';

export function NewAssignment({ state: { classId = '' }, problems, files, send }: DeskProps & { files: Dropped[] }) {
  const start = (game: string) => {
    const [id, assignment] = [newId(), newAssignment({ game })];
    if (documents.get(CLASSES, classId)) assignment.batches[nextBatchId(assignment, classId)] = newBatch(classId);
    documents.apply(documents.edit(ASSIGNMENTS, id, () => assignment));
    send({ type: 'open', link: linkTo({ id }, files.length ? 'class' : 'out') });
    if (files.length) (send as Send<DropFiles | DeskIntent>)({ type: 'drop', files });
  };
  return (
    <Dialog
      title={t(files.length ? 'new-for-files' : 'new-on-what')}
      onClose={() => send({ type: 'start', files: undefined })}
    >
      <div class="problem-choices">
        {problems.map(({ id, name }) => (
          <Button key={id} label={t(name)} onClick={() => start(id)} />
        ))}
      </div>
      {files.length > 0 && <p class="soft small">{t('new-for-files-about')}</p>}
    </Dialog>
  );
}
