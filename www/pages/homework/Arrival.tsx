// Dropped files, while they are being read, and the question of where they belong.
import { useLayoutEffect } from 'preact/hooks';
import { JobStatus, useResult } from '../../app/jobs/useJob.tsx';
import { documents } from '../../app/storage/documents.ts';
import { classesInUse, classNameOf, marksId } from '../../features/documents/assignments.ts';
import { RESULTS } from '../../features/documents/kinds.ts';
import { gameAndRules, titleOf } from '../../features/statement/task.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Way } from '../../ui/Way.tsx';
import type { ClassProps } from './class/marking.ts';
import { gather } from './state/jobs.ts';
import { batchAt, classAt } from './state/kept.ts';
import type { Received } from './state/receive.ts';
import type { PendingDrop } from './state/state.ts';

function Question({ state, task, send, doubt }: ClassProps & { doubt: NonNullable<PendingDrop['doubt']> }) {
  const { mismatch = 'other-class', knownClass } = doubt;
  const names = { class: classAt(state).name, title: titleOf(task) };
  const settle = (answer: 'start-new' | 'other-class' | 'here') => () => send({ type: 'settleDrop', answer });
  const other = knownClass ? t('drop-to-known', { class: classNameOf(knownClass) }) : t('drop-to-other');
  const anotherClass = (
    <Way about={t('drop-to-other-about')}>
      <Button primary={mismatch === 'other-class'} label={other} onClick={settle('other-class')} />
    </Way>
  );
  return (
    <Dialog title={t(`drop-${mismatch}`)} onClose={() => send({ type: 'drop' })}>
      <p>{t(`drop-${mismatch}-about`, names)}</p>
      {mismatch === 'other-class' && anotherClass}
      <Way about={t('drop-start-new-about', names)}>
        <Button
          primary={mismatch === 'other-week'}
          testId="start-new"
          label={t('drop-start-new')}
          onClick={settle('start-new')}
        />
      </Way>
      <Way about={t('drop-merge-about', names)}>
        <Button label={t('drop-merge')} onClick={settle('here')} />
      </Way>
    </Dialog>
  );
}

export function Arrival(props: ClassProps) {
  const { state, assignment, task, drafts, send, marking } = props;
  const { drop } = state;
  const { held, tests } = marking;
  const typed = drafts.in?.error ? undefined : drafts.in?.text;
  // An input that was typed but not yet put to use is surely the one that is meant.
  useLayoutEffect(() => {
    if (drop && typed !== undefined) send({ type: 'text', name: 'in', text: typed });
  }, [drop]);
  const setting = {
    ...gameAndRules(task),
    roster: marking.list,
    input: task.input,
    isDealt: task.seed !== undefined,
    hasPlayed: !!documents.get(RESULTS, marksId(state)).tournament,
    problem: assignment.own.name,
  };
  const otherClasses = classesInUse().flatMap(([id, { roster }]): [string, string][] =>
    roster && id !== batchAt(state).classId ? [[id, roster]] : [],
  );
  const take = (received: Received) => {
    send({ type: 'received', received });
    if (received.refusedList) send({ type: 'notice', notice: { content: received.refusedList } });
  };
  const isWanted = drop && !drop.doubt && held && tests;
  const run = useResult(
    gather,
    isWanted ? { dropped: drop.files, setting, held, tests, otherClasses } : undefined,
    [drop, state.id, state.batchId, !isWanted, task.input],
    take,
  );
  const { status, error } = run.state.value;
  useLayoutEffect(() => {
    if (status !== 'stopped') return;
    send({ type: 'drop' });
    if (error) send({ type: 'notice', notice: { content: error } });
  }, [status]);
  return drop?.doubt ? <Question {...props} doubt={drop.doubt} /> : <JobStatus run={run} />;
}
