// A class: its files going in, and its marks coming out.

import type { ComponentChildren } from 'preact';
import { JobStatus } from '../../app/jobs/useJob.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { SaveMarks } from './back/SaveMarks.tsx';
import { DropZone } from './class/DropZone.tsx';
import { LeftOut } from './class/LeftOut.tsx';
import { MarksTable } from './class/MarksTable.tsx';
import type { ClassProps } from './class/marking.ts';
import type { Pair } from './copies/pairs.ts';

/** `status` says what the class is marked by, and how far that has got. */
export function Class({ pairs, status, ...props }: ClassProps & { pairs: Pair[]; status: ComponentChildren }) {
  const { state, task, send, marking } = props;
  const { problem } = task;
  const hasRows = marking.rows.some(({ files }) => files.length);
  const handIns = problem.answer ? 'class-drop' : 'class-drop-programs';
  const about = problem.tests.from === 'teacher' && !marking.own ? 'class-drop-custom' : handIns;
  const alike = pairs
    .flatMap(({ first, second }) => [first, second])
    .filter(({ batchId }) => batchId === state.batchId);
  return (
    <>
      <DropZone {...props} about={t(about)} />
      {marking.isReseated && (
        <div class="differences">
          <p>{t('reseated')}</p>
          <Button label={t('reseated-use-new')} onClick={() => send({ type: 'useTodaysList' })} />
        </div>
      )}
      {status}
      <JobStatus run={marking.run} />
      {hasRows && (
        <MarksTable {...props} alike={new Set(alike.map(({ student }) => student.number))}>
          <div class="row">
            <Button
              primary
              icon="forward"
              label={t('mode-back-next')}
              onClick={() => send({ type: 'show', mode: 'back' })}
            />
            <SaveMarks {...props} />
            {pairs.length > 0 && (
              <Button
                class="set-up"
                icon="alert"
                label={t('copies-pairs', { count: pairs.length })}
                onClick={() => send({ type: 'show', view: 'copies' })}
              />
            )}
          </div>
        </MarksTable>
      )}
      <LeftOut {...props} />
    </>
  );
}
