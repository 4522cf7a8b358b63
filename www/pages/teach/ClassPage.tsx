// One class: its gradebook, its assignments and its list.
import { FileButton } from '../../app/files/FileButton.tsx';
import { JobStatus, useJob } from '../../app/jobs/useJob.tsx';
import { documents } from '../../app/storage/documents.ts';
import { assignmentsInUse, batchesInUse, classNameOf } from '../../features/documents/assignments.ts';
import { setBinned } from '../../features/documents/bin.ts';
import { ClassFields } from '../../features/documents/ClassFields.tsx';
import { InBin } from '../../features/documents/InBin.tsx';
import { CLASSES } from '../../features/documents/kinds.ts';
import type { SchoolClass } from '../../features/documents/schemas.ts';
import { Button } from '../../ui/Button.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import { Assignments } from './Assignments.tsx';
import { Gradebook } from './Gradebook.tsx';
import { openList } from './jobs.ts';
import type { DeskProps } from './state.ts';

export interface ClassPageProps extends DeskProps {
  classId: string;
  schoolClass: SchoolClass;
}

function List({ classId, schoolClass, send }: ClassPageProps) {
  const change = (changes: Partial<SchoolClass>, notice?: Label) =>
    send({ type: 'edit', edit: documents.edit(CLASSES, classId, (now) => now && { ...now, ...changes }), notice });
  const run = useJob(openList, [classId], (roster) =>
    change({ roster }, documents.get(CLASSES, classId)?.roster ? 'roster-replaced' : undefined),
  );
  const remove = () => {
    send({ type: 'show', state: {} });
    send({ type: 'edit', edit: setBinned(CLASSES, classId, true), notice: 'moved-to-bin' });
  };
  return (
    <section class="card stack set-up">
      <ClassFields schoolClass={schoolClass} onChange={change}>
        <FileButton label={t('roster-open')} onFiles={(files) => run.start(files)} />
      </ClassFields>
      <JobStatus run={run} />
      <Button class="link small" label={t('class-delete')} onClick={remove} />
    </section>
  );
}

export function ClassPage(props: ClassPageProps) {
  const { classId, schoolClass, send } = props;
  const assignments = assignmentsInUse().filter(([, assignment]) =>
    batchesInUse(assignment).some(([, batch]) => batch.classId === classId),
  );
  return (
    <main class="page desk" tabIndex={-1}>
      <header class="row spread">
        <div class="row">
          <Button icon="back" label={t('desk')} onClick={() => send({ type: 'show', state: {} })} />
          <h1>{classNameOf(classId)}</h1>
        </div>
        <Button primary icon="plus" label={t('assignment-new')} onClick={() => send({ type: 'start', files: [] })} />
      </header>
      {schoolClass.binnedAt && <InBin restore={() => setBinned(CLASSES, classId, false)} send={send} />}
      {assignments.length > 0 && <Gradebook {...props} assignments={assignments} />}
      <section class="stack">
        <h2>{t('assignments')}</h2>
        {assignments.length ? (
          <Assignments {...props} assignments={assignments} />
        ) : (
          <p class="desk-empty">{t('class-empty')}</p>
        )}
      </section>
      <List {...props} />
    </main>
  );
}
