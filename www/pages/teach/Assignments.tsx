// Assignments, and how far each class has got with them.
import { useSignal } from '@preact/signals';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { batchesInUse, classNameOf, linkTo, type Place, titleOf } from '../../features/documents/assignments.ts';
import { setBinned } from '../../features/documents/bin.ts';
import { ASSIGNMENTS } from '../../features/documents/kinds.ts';
import { progressOf } from '../../features/documents/progress.ts';
import type { Assignment } from '../../features/documents/schemas.ts';
import { Button } from '../../ui/Button.tsx';
import { type Label, locale, t } from '../../ui/i18n/language.ts';
import type { DeskProps } from './state.ts';

/** Older ones wait to be asked for, so that a full term opens as fast as a week. */
const PAGE = 12;

function Standing({ place, assignment }: { place: Place; assignment: Assignment }) {
  const progress = progressOf(place, assignment);
  if (typeof progress === 'string')
    return <span class={progress === 'unmarked' ? 'flag' : 'soft'}>{t(`progress-${progress}`)}</span>;
  const { handedIn, missing, open } = progress;
  return (
    <>
      <meter aria-hidden="true" value={handedIn - open} max={handedIn + missing} />
      <span>{t('progress-of', { count: handedIn, all: handedIn + missing })}</span>
      {open ? (
        <span class="flag">{t('progress-open', { count: open })}</span>
      ) : (
        <span class="good">{t('progress-done')}</span>
      )}
    </>
  );
}

function AssignmentItem({ id, assignment, state, problems, send }: DeskProps & { id: string; assignment: Assignment }) {
  const batches = batchesInUse(assignment).filter(([, { classId }]) => classId === (state.classId ?? classId));
  const { game, title, due } = assignment.params;
  const problem = problems.find((other) => other.id === game);
  const linkOf = (batchId: string | undefined) =>
    linkTo({ id, batchId }, assignment.batches[batchId ?? '']?.delivery ? 'class' : 'out');
  const about = [
    title && problem && t(problem.name),
    due
      ? t('labelled', { label: t('due'), value: due })
      : new Date(assignment.createdAt).toLocaleDateString(locale.value, { dateStyle: 'medium' }),
  ];
  const remove = () => send({ type: 'edit', edit: setBinned(ASSIGNMENTS, id, true), notice: 'moved-to-bin' });
  return (
    <li class="card" data-testid="assignment">
      <div>
        <h3>
          <RouteLink class="whole" {...linkOf(batches[0]?.[0])} send={send}>
            {titleOf(assignment, problems)}
          </RouteLink>
        </h3>
        <p class="soft small">{about.filter(Boolean).join(' · ')}</p>
      </div>
      <ul class="standings">
        {batches.map(([batchId, { classId }]) => (
          <li key={batchId} class="row">
            <RouteLink {...linkOf(batchId)} send={send}>
              {classNameOf(classId)}
            </RouteLink>
            <Standing place={{ id, batchId }} assignment={assignment} />
          </li>
        ))}
        {!batches.length && <li class="soft">{t('progress-no-hand-ins')}</li>}
      </ul>
      {!state.classId && <Button class="link small" label={t('delete')} onClick={remove} />}
    </li>
  );
}

type ListProps = DeskProps & { assignments: [string, Assignment][] };

function List({ assignments, ...props }: ListProps) {
  const shown = useSignal(PAGE);
  const left = assignments.length - shown.value;
  return (
    <>
      <ul class="stack assignments">
        {[...assignments]
          .reverse()
          .slice(0, shown.value)
          .map(([id, assignment]) => (
            <AssignmentItem key={id} {...props} id={id} assignment={assignment} />
          ))}
      </ul>
      {left > 0 && <Button label={t('show-more', { count: left })} onClick={() => (shown.value += 4 * PAGE)} />}
    </>
  );
}

export function Assignments({ ifNone, ...props }: ListProps & { ifNone: Label }) {
  return (
    <section class="stack">
      <h2>{t('assignments')}</h2>
      {props.assignments.length ? <List {...props} /> : <p class="desk-empty">{t(ifNone)}</p>}
    </section>
  );
}
