import { useSignal } from '@preact/signals';
import { type Format, header, numberIn } from '../../shell/core/core.ts';
import { attempt, type Problem } from '../../shell/core/errors.ts';
import { save } from '../../shell/files/files.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { JobStatus, useJob } from '../../shell/jobs/Job.tsx';
import { Alert, Button, Check, Form, Listing, Select, TextBox } from '../../shell/ui/controls.tsx';
import type { Params } from '../../shell/url/link.ts';
import { taskOf } from './desk.ts';

const FORMATS: Format[] = ['plain', 'hydro', 'luogu'];

export function TestSets({ params }: { params: Params }) {
  const task = taskOf(params);
  const interactive = task.game === 'zombies';
  const [format, seed, fair] = [useSignal('plain'), useSignal('1'), useSignal(true)];
  const problem = useSignal<Problem | undefined>(undefined);
  const job = useJob('testSet', ({ zip }) => zip && save('tests.zip', zip));
  const download = () => {
    const number = attempt(() => numberIn(t('seed'), seed.value, 0, 2 ** 32 - 1));
    problem.value = number.problem;
    if (!number.problem) job.start({ ...task, format: format.value, seed: number.value, fair: fair.value });
  };
  return (
    <>
      <p>{t(interactive ? 'tests-zombies' : 'tests-about')}</p>
      <Form class="row" onSubmit={download}>
        {!interactive && (
          <Select
            label={t('format')}
            value={format.value}
            options={FORMATS.map((name) => [name, t(`format-${name}`)])}
            onChange={(name) => (format.value = name)}
          />
        )}
        <TextBox numeric label={t('seed')} value={seed.value} onChange={(text) => (seed.value = text)} />
        <Button primary label={t('tests-download')} />
        {interactive && <Button label={t('header-download')} onClick={() => save('lib1859.h', header())} />}
      </Form>
      {task.game === 'iq' && (
        <Check label={t('tests-fair')} checked={fair.value} onChange={(on) => (fair.value = on)} />
      )}
      {!interactive && format.value !== 'plain' && <p class="soft small">{t('tests-untried')}</p>}
      <Alert problem={problem.value ?? (job.result && !job.result.zip ? { message: 'no-fair-case' } : undefined)} />
      <JobStatus job={job} />
      <div role="status">
        {job.result?.uncaught.map((id) => (
          <p key={id} class="notes small">
            {t('uncaught', { mistake: lookUp(`mistake-${id}`) })}
          </p>
        ))}
      </div>
      <p>{t('judge-about')}</p>
      <Listing text={`leitai judge ${task.game} -- ./solution`} />
    </>
  );
}
