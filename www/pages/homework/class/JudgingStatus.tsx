// What a class's answers and programs are checked against, and how far the programs have got.
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import { InUse } from './InUse.tsx';
import type { JudgingProps } from './judging.ts';

function Progress({ marking: { rows }, judging: { marker } }: JudgingProps) {
  const status = marker.status.value;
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
          onClick={() => (isBusy ? marker.stop() : marker.resume())}
        />
      </div>
    </>
  );
}

export function JudgingStatus(props: JudgingProps) {
  const { assignment, task, send, marking } = props;
  return (
    <>
      <InUse {...props} />
      {marking.rows.some(({ hasBoth }) => hasBoth && task.problem.answer) && (
        <Select
          label={t('prefers')}
          value={assignment.prefers ?? 'answers'}
          options={(['answers', 'programs'] as const).map((name) => [name, t(`prefers-${name}`)])}
          onCommit={(prefers) => send({ type: 'assignment', changes: { prefers } })}
        />
      )}
      <Progress {...props} />
    </>
  );
}
