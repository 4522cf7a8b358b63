// All that a teacher keeps: assignments, classes and lessons.
import { chooseFile } from '../../app/files/read.ts';
import { SavePackage } from '../../app/frame/SavePackage.tsx';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { documents, newId } from '../../app/storage/documents.ts';
import {
  assignmentsInUse,
  batchesInUse,
  classesInUse,
  classNameOf,
  newClass,
} from '../../features/documents/assignments.ts';
import { CLASSES } from '../../features/documents/kinds.ts';
import { lessonName, lessonsInUse } from '../../features/documents/lessons.ts';
import { titleOf } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Assignments } from './Assignments.tsx';
import { Safekeeping } from './Safekeeping.tsx';
import type { DeskProps } from './state.ts';

function Classes({ send }: DeskProps) {
  const given = assignmentsInUse().flatMap(([, assignment]) => batchesInUse(assignment));
  const create = () => {
    const classId = newId();
    documents.apply(documents.edit(CLASSES, classId, () => newClass()));
    send({ type: 'show', state: { classId } });
  };
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('classes')}</h2>
        <Button icon="plus" label={t('class-add')} onClick={create} />
      </div>
      <ul class="kept-list">
        {classesInUse().map(([id]) => (
          <li key={id} class="row spread">
            <RouteLink route="teach" params={{ class: id }} send={send}>
              {classNameOf(id)}
            </RouteLink>
            <span class="soft small">
              {t('class-assignments', { count: given.filter(([, { classId }]) => classId === id).length })}
            </span>
          </li>
        ))}
      </ul>
      <p class="soft small">{t('classes-about')}</p>
    </section>
  );
}

function Lessons({ send }: DeskProps) {
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('lessons-mine')}</h2>
        <RouteLink class="button" route="lessons" params={{}} send={send}>
          {t('lessons-all')}
        </RouteLink>
      </div>
      <ul class="kept-list">
        {lessonsInUse().map(([id, lesson]) => (
          <li key={id}>
            <RouteLink route="lessons" params={{ edit: lessonName(id) }} send={send}>
              {titleOf(lesson)}
            </RouteLink>
          </li>
        ))}
      </ul>
      <p class="soft small">{t('desk-lessons-about')}</p>
    </section>
  );
}

export function Desk(props: DeskProps) {
  const { send } = props;
  const assignments = assignmentsInUse();
  return (
    <main class="page desk" tabIndex={-1}>
      <header class="row spread">
        <h1>{t('desk')}</h1>
        <div class="row">
          <Button primary icon="plus" label={t('assignment-new')} onClick={() => send({ type: 'start', files: [] })} />
          <Button label={t('desk-mark-files')} onClick={chooseFile} />
        </div>
      </header>
      <Assignments {...props} assignments={assignments} ifNone="desk-empty" />
      <div class="stack">
        <Classes {...props} />
        <Lessons {...props} />
        <Safekeeping {...props} />
        <section class="card stack">
          <SavePackage title="" links={[]} send={send} />
          <p class="soft small">{t('package-plain-about')}</p>
        </section>
      </div>
    </main>
  );
}
