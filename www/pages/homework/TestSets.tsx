import { useSignal } from '@preact/signals';
import { type Format, libraries } from '../../shell/core/core.ts';
import { gameInfo, rulesOf } from '../../shell/core/games.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { JobStatus, useJob } from '../../shell/jobs/useJob.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Check, Form, NumberField, Select } from '../../shell/ui/Field.tsx';
import { Alert, Listing } from '../../shell/ui/Text.tsx';
import { LARGEST_SEED } from '../../shell/url/params.ts';
import { makeTestSet } from './jobs.ts';
import { assignmentOf, type HomeworkProps } from './state.ts';

const FORMATS: Format[] = ['plain', 'hydro', 'luogu'];

export function TestSets({ state, send }: HomeworkProps) {
  const { game, rules } = state;
  const { header } = gameInfo(game.id);
  const [format, seed, fair] = [useSignal<Format>('plain'), useSignal(1), useSignal(true)];
  const asked = () => ({ ...assignmentOf(state), format: format.value, seed: seed.value, fair: fair.value });
  const run = useJob(
    makeTestSet,
    Object.values(asked()),
    ({ zip }) => zip && send({ type: 'save', name: 'tests.zip', content: zip }),
  );
  return (
    <>
      <p>{t('about' in game.homework ? game.homework.about : 'tests-about')}</p>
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
            onClick={() => send({ type: 'save', name: header, content: libraries(game.id)[0]?.text ?? '' })}
          />
        )}
      </Form>
      {rulesOf(game.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check label={t('tests-fair')} value={fair.value} onCommit={(on) => (fair.value = on)} />
      )}
      {!header && format.value !== 'plain' && <p class="soft small">{t('tests-untried')}</p>}
      <Alert error={run.result && !run.result.zip ? { message: 'no-fair-case' } : undefined} />
      <JobStatus run={run} />
      <div role="status">
        {run.result?.uncaught.map((id) => (
          <p key={id} class="notes small">
            {t('uncaught', { mistake: lookUp(`mistake-${id}`) })}
          </p>
        ))}
      </div>
      <p>{t('judge-about')}</p>
      <Listing text={`leitai judge ${game.id} -- ./solution`} />
    </>
  );
}
