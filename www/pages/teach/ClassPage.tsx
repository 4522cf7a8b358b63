// One class: its gradebook, its assignments and its list.

import { useSignal } from '@preact/signals';
import { FileButton } from '../../app/files/FileButton.tsx';
import { JobStatus, useJob } from '../../app/jobs/useJob.tsx';
import { documents, newId } from '../../app/storage/documents.ts';
import { isSameClass, readClassList } from '../../core/core.ts';
import { assignmentsInUse, batchIdOf, classNameOf, newClass } from '../../features/documents/assignments.ts';
import { setBinned } from '../../features/documents/bin.ts';
import { ClassFields } from '../../features/documents/ClassFields.tsx';
import { InBin } from '../../features/documents/InBin.tsx';
import { CLASSES } from '../../features/documents/kinds.ts';
import { SkippedRows } from '../../features/documents/SkippedRows.tsx';
import type { SchoolClass } from '../../features/documents/schemas.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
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
  const stranger = useSignal<string | undefined>(undefined);
  const replace = (roster: string) => {
    stranger.value = undefined;
    change({ roster }, documents.get(CLASSES, classId)?.roster ? 'roster-replaced' : undefined);
  };
  const run = useJob(openList, [classId], (roster) => {
    const held = documents.get(CLASSES, classId)?.roster.trim();
    if (held && !isSameClass(held, readClassList(roster).students)) stranger.value = roster;
    else replace(roster);
  });
  const startClass = (roster: string) => {
    const id = newId();
    stranger.value = undefined;
    documents.apply(documents.edit(CLASSES, id, () => ({ ...newClass(), roster })));
    send({ type: 'show', state: { classId: id } });
  };
  const asked = stranger.value;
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
      {asked && (
        <Dialog title={t('drop-other-class')} onClose={() => (stranger.value = undefined)}>
          <p>{t('drop-other-class-about', { class: classNameOf(classId) })}</p>
          <div class="row">
            <Button primary label={t('class-add')} onClick={() => startClass(asked)} />
            <Button label={t('roster-replace')} onClick={() => replace(asked)} />
          </div>
        </Dialog>
      )}
      <Button class="link small" label={t('class-delete')} onClick={remove} />
    </section>
  );
}

export function ClassPage(props: ClassPageProps) {
  const { classId, schoolClass, send } = props;
  const assignments = assignmentsInUse().filter(([, assignment]) => batchIdOf(assignment, classId));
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
      <SkippedRows roster={schoolClass.roster} />
      {assignments.length > 0 && <Gradebook {...props} assignments={assignments} />}
      <Assignments {...props} assignments={assignments} ifNone="class-empty" />
      <List {...props} />
    </main>
  );
}
