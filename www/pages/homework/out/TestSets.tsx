import { useSignal } from '@preact/signals';
import { zipOf } from '../../../app/files/zip.ts';
import { JobStatus, useJob } from '../../../app/jobs/useJob.tsx';
import { LARGEST_SEED } from '../../../app/links/params.ts';
import { type Format, libraries } from '../../../core/core.ts';
import { rulesOf } from '../../../core/games.ts';
import { gameAndRules } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, Form, NumberField, Select } from '../../../ui/Field.tsx';
import { lookUp, t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import type { ClassProps } from '../class/marking.ts';
import { makeTestSet } from '../state/jobs.ts';

const FORMATS: Format[] = ['plain', 'hydro', 'luogu'];

export function TestSets({ task, send }: ClassProps) {
  const { problem, rules } = task;
  const { header, tests } = problem;
  const [format, seed, fair] = [useSignal<Format>('plain'), useSignal(1), useSignal(true)];
  const asked = () => ({ ...gameAndRules(task), format: format.value, seed: seed.value, fair: fair.value });
  const run = useJob(
    makeTestSet,
    Object.values(asked()),
    ({ files }) =>
      files.length &&
      send({ type: 'save', name: `tests-${problem.id}-${format.value}-${seed.value}.zip`, content: zipOf(files) }),
  );
  return (
    <>
      {tests.from === 'core' && <p>{t(tests.about)}</p>}
      <Form class="row" onSubmit={() => run.start(asked())}>
        {!header && (
          <Select
            label={t('format')}
            value={format.value}
            options={FORMATS.map((name) => [name, t(`format-${name}`)])}
            onCommit={(name) => (format.value = name)}
          />
        )}
        <NumberField
          label={t('seed')}
          value={seed.value}
          min={0}
          max={LARGEST_SEED}
          onCommit={(number) => (seed.value = number)}
        />
        <Button primary label={t('tests-download')} />
        {header && (
          <Button
            label={t('header-download', { name: header })}
            onClick={() => send({ type: 'save', name: header, content: libraries(problem.id)[0]?.text ?? '' })}
          />
        )}
      </Form>
      {rulesOf(problem.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check label={t('tests-fair')} value={fair.value} onCommit={(on) => (fair.value = on)} />
      )}
      {!header && format.value !== 'plain' && <p class="soft small">{t('tests-untried')}</p>}
      <Alert error={run.result && !run.result.files.length ? { message: 'no-fair-case' } : undefined} />
      <JobStatus run={run} />
      <div role="status">
        {run.result?.uncaught.map((id) => (
          <p key={id} class="notes small">
            {t('uncaught', { mistake: lookUp(`mistake-${id}`) })}
          </p>
        ))}
      </div>
    </>
  );
}
