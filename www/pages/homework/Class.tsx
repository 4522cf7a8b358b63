// A class: its files going in, and its marks coming out.

import { FileButton } from '../../app/files/FileButton.tsx';
import { chooseFile } from '../../app/files/read.ts';
import { JobStatus } from '../../app/jobs/useJob.tsx';
import type { Problem } from '../../features/statement/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { HandBack } from './back/HandBack.tsx';
import { InUse } from './class/InUse.tsx';
import { LeftOut } from './class/LeftOut.tsx';
import { MarksTable } from './class/MarksTable.tsx';
import type { ClassProps } from './class/marking.ts';
import { isKept } from './state/store.ts';

function Progress({ state: { store }, marking: { rows } }: ClassProps) {
  const { programs } = store;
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

export function Class({ problems, ...props }: ClassProps & { problems: Problem[] }) {
  const { state, send, marking } = props;
  const { store, problem } = state;
  const { prefers, roster } = store.decisions.value;
  const hasFiles = !!store.files.value?.length;
  const hasRows = marking.rows.some(({ files }) => files.length);
  const elsewhere = problems.filter((other) => other !== problem && isKept(other.id));
  const handIns = problem.answer ? 'class-drop' : 'class-drop-programs';
  const about = problem.tests.from === 'teacher' ? 'class-drop-custom' : handIns;
  return (
    <>
      <div class={hasRows ? 'row set-up' : 'drop-zone stack'}>
        {!hasRows && <p>{t(about)}</p>}
        <div class="row">
          <Button primary={!hasRows} label={t('class-files')} onClick={chooseFile} />
          <FileButton folder label={t('class-folder')} onFiles={(files) => send({ type: 'drop', files })} />
          {hasFiles && <Button label={t('class-clear')} onClick={() => send({ type: 'clearHandIns' })} />}
        </div>
      </div>
      <Alert error={store.isUnstored.value ? { message: 'class-unstored' } : undefined} />
      <InUse {...props} />
      {marking.rows.some(({ hasBoth }) => hasBoth && problem.answer) && (
        <Select
          label={t('prefers')}
          value={prefers}
          options={(['answers', 'programs'] as const).map((name) => [name, t(`prefers-${name}`)])}
          onCommit={(name) => store.decide({ prefers: name })}
        />
      )}
      <JobStatus run={marking.run} />
      <Progress {...props} />
      {hasRows && (
        <MarksTable {...props}>
          <HandBack {...props} />
        </MarksTable>
      )}
      <LeftOut {...props} />
      {(hasFiles || roster) && (
        <div class="row kept">
          <Button label={t('class-erase')} onClick={() => send({ type: 'erase' })} />
          <p class="soft small">{t('class-kept')}</p>
        </div>
      )}
      {elsewhere.length > 0 && (
        <p class="soft small">{t('class-elsewhere', { problems: elsewhere.map(({ name }) => t(name)).join(' · ') })}</p>
      )}
    </>
  );
}
