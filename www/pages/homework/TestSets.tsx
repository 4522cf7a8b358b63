import { useSignal } from '@preact/signals';
import { type Format, libraries } from '../../shell/core/core.ts';
import { gameInfo, rulesOf } from '../../shell/core/games.ts';
import { zipOf } from '../../shell/files/zip.ts';
import type { Game } from '../../shell/game/game.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { JobStatus, useJob } from '../../shell/jobs/useJob.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Check, Form, NumberField, Select } from '../../shell/ui/Field.tsx';
import { Alert } from '../../shell/ui/Text.tsx';
import { LARGEST_SEED } from '../../shell/url/params.ts';
import { gameAndRules } from './assignment.ts';
import { makeTestSet } from './jobs.ts';
import type { HomeworkProps } from './state.ts';

const FORMATS: Format[] = ['plain', 'hydro', 'luogu'];

export function TestSets({ state, send, game }: HomeworkProps & { game: Game }) {
  const { rules } = state;
  const { header } = gameInfo(game.id);
  const [format, seed, fair] = [useSignal<Format>('plain'), useSignal(1), useSignal(true)];
  const asked = () => ({ ...gameAndRules(state), format: format.value, seed: seed.value, fair: fair.value });
  const run = useJob(
    makeTestSet,
    Object.values(asked()),
    ({ files }) =>
      files.length &&
      send({ type: 'save', name: `tests-${game.id}-${format.value}-${seed.value}.zip`, content: zipOf(files) }),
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
