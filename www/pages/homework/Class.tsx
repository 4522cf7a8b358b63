// A class: its files going in, and its marks coming out.

import { FileButton } from '../../app/files/FileButton.tsx';
import { chooseFile } from '../../app/files/read.ts';
import { JobStatus } from '../../app/jobs/useJob.tsx';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { SaveMarks } from './back/SaveMarks.tsx';
import { InUse } from './class/InUse.tsx';
import { LeftOut } from './class/LeftOut.tsx';
import { MarksTable } from './class/MarksTable.tsx';
import type { ClassProps } from './class/marking.ts';
import type { Pair } from './copies/pairs.ts';

function Progress({ marking: { rows, programs } }: ClassProps) {
  const status = programs.status.value;
  const all = rows.filter(({ source }) => source);
  const count = { done: all.filter(({ judgement }) => judgement).length, count: all.length };
  const isBusy = status === 'loading' || status === 'marking';
  if (count.done === count.count || (status === 'idle' && !all.some(({ failure }) => failure))) return null;
  return (
    <>
      {typeof status === 'object' && (
        <Alert error={{ message: `marking-${status.unavailable}`, args: { detail: status.detail } }} />
      )}
      <div class="row job">
        <b>{status === 'loading' ? t('code-loading') : t('marking-progress', count)}</b>
        <progress aria-label={t('job-working')} value={count.done / count.count} />
        <Button
          label={t(isBusy ? 'code-stop' : 'marking-resume')}
          primary={!isBusy}
          onClick={() => (isBusy ? programs.stop() : programs.resume())}
        />
      </div>
    </>
  );
}

export function Class({ pairs, ...props }: ClassProps & { pairs: Pair[] }) {
  const { state, assignment, task, send, marking } = props;
  const { problem } = task;
  const hasRows = marking.rows.some(({ files }) => files.length);
  const handIns = problem.answer ? 'class-drop' : 'class-drop-programs';
  const about = problem.tests.from === 'teacher' && !marking.own ? 'class-drop-custom' : handIns;
  const alike = pairs
    .flatMap(({ first, second }) => [first, second])
    .filter(({ batchId }) => batchId === state.batchId);
  return (
    <>
      <div class={hasRows ? 'row set-up' : 'drop-zone stack'}>
        {!hasRows && <p>{t(about)}</p>}
        <div class="row">
          <Button primary={!hasRows} label={t('class-files')} onClick={chooseFile} />
          <FileButton folder label={t('class-folder')} onFiles={(files) => send({ type: 'drop', files })} />
          {!!marking.held?.length && <Button label={t('class-clear')} onClick={() => send({ type: 'clearHandIns' })} />}
        </div>
      </div>
      {marking.isReseated && (
        <div class="differences">
          <p>{t('reseated')}</p>
          <Button label={t('reseated-use-new')} onClick={() => send({ type: 'useTodaysList' })} />
        </div>
      )}
      <InUse {...props} />
      {marking.rows.some(({ hasBoth }) => hasBoth && problem.answer) && (
        <Select
          label={t('prefers')}
          value={assignment.prefers ?? 'answers'}
          options={(['answers', 'programs'] as const).map((name) => [name, t(`prefers-${name}`)])}
          onCommit={(prefers) => send({ type: 'assignment', changes: { prefers } })}
        />
      )}
      <JobStatus run={marking.run} />
      <Progress {...props} />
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
